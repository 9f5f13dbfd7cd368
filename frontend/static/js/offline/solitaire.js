// With no server, this module stands in for one: it deals, keeps the hand in the browser, and tells the game its state.

/** @import { Deal } from "../game/position.js" */
/** @import { Game } from "../game/state.js" */
/** @import { Seat, State } from "../game/types.js" */
/** @import { LocalMemory } from "../site/memory.js" */
import { UNDO, isOver, positionAfter, undone, withoutUndos } from "../game/position.js";

export const KEY = "offline hand";

/** @typedef {{fits: Record<string, string>, deals: Deal[]}} Pack */
/**
 * @typedef {object} Kept The cards are kept with the line, since a later version may have another pack.
 * @property {number} number It counts the deals, from a random start.
 * @property {Deal} deal
 * @property {string} line
 */

export class Solitaire {
  #game;
  #pack;
  #memory;
  /** @type {Kept} */
  #kept;

  /**
   * Take up the hand that was kept, or else deal one. `chance` is a random number from 0 to 1.
   * @param {Game} game @param {Pack} pack @param {LocalMemory} memory @param {number} chance
   */
  constructor(game, pack, memory, chance) {
    this.#game = game;
    this.#pack = pack;
    this.#memory = memory;
    this.#kept = this.#recalled() ?? this.#fresh(Math.floor(chance * pack.deals.length));
    this.#keep();
  }

  /** Store the move that the game has just taken. Only the undos that can be redone are kept, so there is no limit. */
  moved() {
    const back = undone(this.#game.line);
    this.#kept.line = withoutUndos(this.#game.line) + back + UNDO.repeat(back.length);
    this.#keep();
  }

  /** Take back the move that ended the hand. */
  reopen() {
    this.#kept.line += UNDO;
    this.#keep();
  }

  deal() {
    this.#kept = this.#fresh(this.#kept.number + 1);
    this.#keep();
  }

  /** Take up what another tab has played. */
  catchUp() {
    this.#kept = this.#recalled() ?? this.#kept;
    this.#tell();
  }

  /** @param {number} number */
  #fresh(number) {
    return { number, deal: this.#pack.deals[number % this.#pack.deals.length], line: "" };
  }

  /** @returns {Kept | null} */
  #recalled() {
    return JSON.parse(this.#memory.recall(KEY) ?? "null");
  }

  #keep() {
    this.#memory.remember(KEY, JSON.stringify(this.#kept));
    this.#tell();
  }

  /** Give the game a `state`, with those of its fields that the player's own board reads. */
  #tell() {
    const { number, deal, line } = this.#kept;
    const { fits } = this.#pack;
    const position = positionAfter(deal, line);
    const done = isOver(position, fits);
    const [ending, score] = position.left ? ["stuck", position.left] : ["cleared", 0 - position.stockLeft];
    const hand = { moves: line, left: position.left, done, ending: done ? ending : null, score: done ? score : null };
    const seats = [/** @type {Seat} */ ({ seat: 0, ...hand })];
    const times = { starts_in_ms: 0, elapsed_ms: 0, ends_in_ms: null };
    const state = { type: "state", phase: "racing", you: 0, hole: number, allows: { help: true }, fits, seats };
    this.#game.receive(/** @type {State} */ (/** @type {unknown} */ ({ ...state, ...times, ...deal })), 0);
    this.#game.line = line;
  }
}
