// Pace stands between a finger and the game. It tells a bounce from a second move, and holds the taps that are made
// while a drawn card is still face down.

/** @import { Fault } from "./state.js" */
import { DRAW } from "./position.js";

/**
 * @typedef {object} Guard For this many milliseconds after a tap, the next one is ignored as an accident.
 * @property {number} play The wait on the same column. Nobody means two taps this close together.
 * @property {number} draw The wait on the stock. Nobody has read the first card by then.
 * @property {number} other The wait anywhere else.
 */

/** @type {Record<"finger" | "key" | "steady", Guard>} */
export const GUARDS = {
  finger: { play: 120, draw: 400, other: 0 },
  key: { play: 0, draw: 250, other: 0 },
  steady: { play: 700, draw: 1000, other: 300 },
};

const HOLD_MS = 1500; // An older tap was not meant for the card that has now come.

export class Pace {
  #last = { move: "", at: -Infinity };
  /** @type {{move: string, at: number}[]} */
  #held = [];
  #make;

  /** @param {(move: string) => Fault | null} make */
  constructor(make) {
    this.#make = make;
  }

  /** @param {string} move @param {number} now @param {Guard} guard */
  tap(move, now, guard) {
    const again = move === DRAW ? guard.draw : guard.play;
    const wait = move === this.#last.move ? again : guard.other;
    if (wait > 0 && now - this.#last.at < wait) return;
    this.#last = { move, at: now };
    // A draw is held only behind a play: by itself it would throw away a card that nobody has seen.
    const worthHolding = move !== DRAW || (this.#held.length > 0 && this.#held.at(-1)?.move !== DRAW);
    if (this.#make(move) === "face_down" && worthHolding) this.#held.push({ move, at: now });
  }

  /** Drop the moves that were held, which were meant for another hand. */
  forget() {
    this.#held = [];
  }

  /**
   * Make the moves that were held, now that the drawn card is face up.
   * @param {number} now
   */
  release(now) {
    const held = this.#held.splice(0);
    if (held.some(({ at }) => now - at > HOLD_MS)) return;
    for (const [index, { move }] of held.entries()) {
      const fault = this.#make(move);
      if (fault === "face_down") this.#held = held.slice(index);
      if (fault) return;
    }
  }
}
