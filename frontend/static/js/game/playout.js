// Nobody waits for a bot, so the server sends the rest of its hand at once. This shows those moves one by one.

/** @import { Seat, State } from "./types.js" */
import { COLUMN_CARDS, DRAW, STOCK_CARDS } from "./position.js";

export const MOVE_MS = 110;
const HOLD_MS = 900; // on the last position

/** @param {Seat} seat */
const movesMade = ({ left, stock_left }) => COLUMN_CARDS - left + STOCK_CARDS - stock_left;

export class PlayOut {
  /** @type {Map<number, Seat>} Each ghost as it was last seen in mid-hand. */
  #before = new Map();
  /** @type {Map<number, Seat>} Those of them that have jumped to their end. */
  #jumped = new Map();
  #from = 0;
  #until = 0;

  /** After each message. @param {State} state @param {number} now */
  follow({ seats, phase }, now) {
    if (phase === "countdown") this.skip();
    for (const seat of seats.filter(({ ghost }) => ghost)) {
      const before = this.#before.get(seat.seat);
      if (phase === "racing" && !seat.done) this.#before.set(seat.seat, { ...seat });
      else this.#before.delete(seat.seat);
      const unseen = before && seat.done ? movesMade(seat) - movesMade(before) : 0;
      if (!before || unseen < 2) continue;
      if (!this.isOn(now)) this.#begin(now);
      this.#jumped.set(seat.seat, before);
      this.#until = Math.max(this.#until, this.#from + unseen * MOVE_MS + HOLD_MS);
    }
  }

  /** @param {number} now */
  isOn(now) {
    return now < this.#until;
  }

  skip() {
    this.#until = 0;
  }

  /** @param {State} state @param {number} now @returns {State} With each ghost only as far as it has been shown. */
  shown(state, now) {
    if (!this.isOn(now)) return state;
    return { ...state, seats: state.seats.map((seat) => this.#asFarAsShown(seat, now)) };
  }

  /** @param {number} now */
  #begin(now) {
    this.#jumped.clear();
    this.#from = now;
  }

  /** @param {Seat} seat @param {number} now @returns {Seat} */
  #asFarAsShown(seat, now) {
    const before = this.#jumped.get(seat.seat);
    if (!before) return seat;
    const moves = seat.moves.slice(0, movesMade(before) + Math.floor((now - this.#from) / MOVE_MS));
    if (moves === seat.moves) return seat;
    const draws = [...moves].filter((move) => move === DRAW).length;
    return { ...before, moves, left: COLUMN_CARDS - (moves.length - draws), stock_left: STOCK_CARDS - draws };
  }
}
