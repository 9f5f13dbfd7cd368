// Between a finger and the game: tells a double click from two draws, and holds taps made while a card is turning.

/** @import { Fault } from "./state.js" */
import { DRAW } from "./position.js";

const DOUBLE_CLICK_MS = 250;
const HOLD_MS = 1500; // an older tap was not meant for the card that has now come

export class Pace {
  #drewAt = -Infinity;
  /** @type {{move: string, at: number}[]} */
  #held = [];
  #make;

  /** @param {(move: string) => Fault | null} make */
  constructor(make) {
    this.#make = make;
  }

  /** @param {string} move @param {number} now */
  tap(move, now) {
    if (move === DRAW && now - this.#drewAt < DOUBLE_CLICK_MS && this.#held.length === 0) return;
    this.#drewAt = move === DRAW ? now : -Infinity;
    // A draw is held only behind a play: by itself it would throw away a card that nobody has seen.
    const worthHolding = move !== DRAW || (this.#held.length > 0 && this.#held.at(-1)?.move !== DRAW);
    if (this.#make(move) === "face_down" && worthHolding) this.#held.push({ move, at: now });
  }

  /** The card that was drawn is face up. @param {number} now */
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
