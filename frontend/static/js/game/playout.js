// Nobody waits for a bot, so the server sends the rest of its hand at once. This shows those moves one by one.

/** @import { Seat, State } from "./types.js" */
import { COLUMN_CARDS, DRAW, STOCK_CARDS } from "./position.js";

export const MOVE_MS = 110;
const TOGETHER_MS = 500; // A ghost's end can come one message before that of the last person.
const HOLD_MS = 900; // how long the last position stays up

/** @param {Seat} seat */
const movesMade = ({ left, stock_left }) => COLUMN_CARDS - left + STOCK_CARDS - stock_left;

export class PlayOut {
  /** @type {Map<number, {seat: Seat, endedAt: number | null}>} Each ghost as it was last seen in mid-hand. */
  #before = new Map();
  /** @type {Map<number, Seat>} The ghosts that have jumped to their end, as they were before the jump. */
  #jumped = new Map();
  #from = 0;
  #until = 0;

  /**
   * Note which ghosts have jumped to their end. Call this after each message.
   * @param {State} state @param {number} now
   */
  follow({ seats, phase, allows }, now) {
    if (allows.own_pace) return; // Someone who plays hole after hole goes straight to their stars.
    if (phase === "countdown") this.skip();
    const arePeopleDone = seats.every((seat) => seat.ghost || seat.done);
    for (const seat of seats.filter(({ ghost }) => ghost)) {
      if (phase === "racing" && !seat.done) this.#before.set(seat.seat, { seat: { ...seat }, endedAt: null });
      const before = this.#before.get(seat.seat);
      if (!before || !seat.done) continue;
      before.endedAt ??= now;
      if (!arePeopleDone) continue;
      this.#before.delete(seat.seat);
      if (now - before.endedAt <= TOGETHER_MS) this.#add(before.seat, seat, now);
    }
  }

  /** @param {number} now */
  isOn(now) {
    return now < this.#until;
  }

  skip() {
    this.#until = 0;
  }

  /**
   * Return the state with each ghost only as far on as it has been shown.
   * @param {State} state @param {number} now @returns {State}
   */
  shown(state, now) {
    if (!this.isOn(now)) return state;
    return { ...state, seats: state.seats.map((seat) => this.#asFarAsShown(seat, now)) };
  }

  /** @param {Seat} before @param {Seat} after @param {number} now */
  #add(before, after, now) {
    const unseen = movesMade(after) - movesMade(before);
    if (unseen < 2) return;
    if (!this.isOn(now)) {
      this.#jumped.clear();
      this.#from = now;
    }
    this.#jumped.set(before.seat, before);
    this.#until = Math.max(this.#until, this.#from + unseen * MOVE_MS + HOLD_MS);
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
