// Moves that the server has yet to acknowledge outlive the page, to be sent or owned up to when the link is next opened.

import { forget, keysOf, recall, remember } from "../site/memory.js";

const PREFIX = "unsent ";
const KEPT_MS = 30 * 24 * 3_600_000;

/** @typedef {{line: string, stopping: boolean, at: number, isTold?: boolean}} Kept */

/** @param {string} key @returns {Kept | null} */
const read = (key) => JSON.parse(recall("localStorage", key) ?? "null");

export class Unsent {
  #path;

  /** @param {string} path The match's. */
  constructor(path) {
    this.#path = path;
    for (const key of keysOf("localStorage").filter((each) => each.startsWith(PREFIX))) {
      if (Date.now() - (read(key)?.at ?? 0) > KEPT_MS) forget("localStorage", key);
    }
  }

  /** @param {number} hole @param {number} seat @param {{line: string, stopping: boolean}} hand */
  keep(hole, seat, { line, stopping }) {
    remember("localStorage", this.#key(hole, seat), JSON.stringify({ line, stopping, at: Date.now() }));
  }

  /** @param {number} hole @param {number} seat */
  kept(hole, seat) {
    return read(this.#key(hole, seat));
  }

  /** @param {number} hole @param {number} seat */
  drop(hole, seat) {
    forget("localStorage", this.#key(hole, seat));
  }

  /**
   * @param {number} hole @param {number} seat @param {string} stored The line with which the hand ended.
   * @returns {number} How many moves came too late. The caller tells the player.
   */
  ownUp(hole, seat, stored) {
    const kept = this.kept(hole, seat);
    if (!kept) return 0;
    remember("localStorage", this.#key(hole, seat), JSON.stringify({ ...kept, isTold: true }));
    return kept.line.startsWith(stored) ? kept.line.length - stored.length : 0;
  }

  /** @returns {string | null} The path of another match, with moves of which the player has heard nothing. */
  untoldElsewhere() {
    const untold = keysOf("localStorage").filter((key) => key.startsWith(PREFIX) && !read(key)?.isTold);
    return untold.map((key) => key.split(" ")[1]).find((path) => path !== this.#path) ?? null;
  }

  /** @param {number} hole @param {number} seat */
  #key(hole, seat) {
    return `${PREFIX}${this.#path} ${hole} ${seat}`;
  }
}
