// Moves that the server has yet to acknowledge are kept in the browser. When the page is next opened, they are sent or
// reported as too late.

/** @import { Game } from "../game/state.js" */
/** @import { LocalMemory } from "../site/memory.js" */

const PREFIX = "unsent ";
const KEPT_MS = 30 * 24 * 3_600_000;

/** @typedef {{line: string, stopping: boolean, at: number, edition?: number, isTold?: boolean}} Kept */

export class Unsent {
  #path;
  #memory;
  #date;

  /**
   * Keep the moves of the match at `path`, and forget any that are 30 days old. `date` gives the time in milliseconds.
   * @param {string} path @param {LocalMemory} memory @param {() => number} date
   */
  constructor(path, memory, date) {
    this.#path = path;
    this.#memory = memory;
    this.#date = date;
    for (const key of this.#allKeys()) {
      if (date() - (this.#read(key)?.at ?? 0) > KEPT_MS) memory.forget(key);
    }
  }

  /**
   * Keep the moves of another match from now on.
   * @param {string} path
   */
  follow(path) {
    this.#path = path;
  }

  /** @param {Game} game */
  keep({ hole, me, line, stopping, state }) {
    if (me) this.#write(this.#key(hole, me.seat), { line, stopping, edition: state?.edition, at: this.#date() });
  }

  /**
   * Return what is kept for the hand in play. Moves on a hole that has been taken back were for other cards.
   * @param {Game} game
   */
  kept({ hole, me, state }) {
    for (const key of this.#allKeys().filter((each) => each.startsWith(`${PREFIX}${this.#path} `))) {
      if ((this.#read(key)?.edition ?? Infinity) < (state?.edition ?? 0)) this.#memory.forget(key);
    }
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
   * Count the moves that came too late, given the line with which the hand ended, and mark them as reported. The caller
   * tells the player.
   * @param {number} hole @param {number} seat @param {string} stored @returns {number}
   */
  reportLateMoves(hole, seat, stored) {
    const key = this.#key(hole, seat);
    const kept = this.#read(key);
    if (!kept) return 0;
    this.#write(key, { ...kept, isTold: true });
    return kept.line.startsWith(stored) ? kept.line.length - stored.length : 0;
  }

  /**
   * Return the path of another match with unsent moves that the player has not been told of, or null.
   * @returns {string | null}
   */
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
