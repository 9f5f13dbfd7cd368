// Moves that the server has yet to acknowledge outlive the page, to be sent or owned up to when it is next opened.

/** @import { Game } from "../game/state.js" */
/** @import { LocalMemory } from "../site/memory.js" */

const PREFIX = "unsent ";
const KEPT_MS = 30 * 24 * 3_600_000;

/** @typedef {{line: string, stopping: boolean, at: number, isTold?: boolean}} Kept */

export class Unsent {
  #path;
  #memory;
  #date;

  /** @param {string} path The match's. @param {LocalMemory} memory @param {() => number} date In milliseconds. */
  constructor(path, memory, date) {
    this.#path = path;
    this.#memory = memory;
    this.#date = date;
    for (const key of this.#allKeys()) {
      if (date() - (this.#read(key)?.at ?? 0) > KEPT_MS) memory.forget(key);
    }
  }

  /** @param {Game} game */
  keep({ hole, me, line, stopping }) {
    if (me) this.#write(this.#key(hole, me.seat), { line, stopping, at: this.#date() });
  }

  /** @param {Game} game */
  kept({ hole, me }) {
    return me ? this.#read(this.#key(hole, me.seat)) : null;
  }

  /** @param {Game} game */
  drop({ hole, me }) {
    if (me) this.#memory.forget(this.#key(hole, me.seat));
  }

  /** @param {Game} game */
  dropIfStored(game) {
    const { me } = game;
    const kept = this.kept(game);
    if (!me || !kept) return;
    const isStopUnsent = kept.stopping && !me.done && me.moves === kept.line;
    if (me.moves.startsWith(kept.line) && !isStopUnsent) this.drop(game);
  }

  /**
   * @param {number} hole @param {number} seat @param {string} stored The line with which the hand ended.
   * @returns {number} How many moves came too late. The caller tells the player.
   */
  reportLateMoves(hole, seat, stored) {
    const key = this.#key(hole, seat);
    const kept = this.#read(key);
    if (!kept) return 0;
    this.#write(key, { ...kept, isTold: true });
    return kept.line.startsWith(stored) ? kept.line.length - stored.length : 0;
  }

  /** @returns {string | null} The path of another match, with moves of which the player has heard nothing. */
  otherMatchWithUnreportedMoves() {
    const untold = this.#allKeys().filter((key) => !this.#read(key)?.isTold);
    return untold.map((key) => key.split(" ")[1]).find((path) => path !== this.#path) ?? null;
  }

  /** @param {number} hole @param {number} seat */
  #key(hole, seat) {
    return `${PREFIX}${this.#path} ${hole} ${seat}`;
  }

  #allKeys() {
    return this.#memory.keys().filter((key) => key.startsWith(PREFIX));
  }

  /** @param {string} key @returns {Kept | null} */
  #read(key) {
    return JSON.parse(this.#memory.recall(key) ?? "null");
  }

  /** @param {string} key @param {Kept} kept */
  #write(key, kept) {
    this.#memory.remember(key, JSON.stringify(kept));
  }
}
