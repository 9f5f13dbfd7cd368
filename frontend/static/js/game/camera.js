// The camera chooses whose board a small screen shows. It stays with the leader, and is slow to leave them for a rival
// who is only just ahead. A hand that has ended has nothing more to show, so it then follows the best of the rest.

const SHORTEST_SHOT_MS = 4000; // Nobody can read a board that is up for less.
const SLIM_LEAD_MS = 8000; // A lead that is not clear must last this long.

/**
 * A contender's `strength` is higher the better they stand, and a lead of 1 in it is a clear one.
 * @typedef {{seat: number, strength: number, done: boolean}} Contender
 */

export class Camera {
  /** @type {number | undefined} */
  #seat;
  #cutAt = -Infinity;
  /** This is when the racer who is shown was last the one to show. */
  #bestAt = -Infinity;
  #playingAt = -Infinity;

  /**
   * Take in how the race stands, and return the seat to show.
   * @param {Contender[]} contenders @param {number} now @returns {number}
   */
  follow(contenders, now) {
    const playing = contenders.filter(({ done }) => !done);
    const [best] = [...(playing.length ? playing : contenders)].sort((a, b) => b.strength - a.strength);
    const shown = contenders.find(({ seat }) => seat === this.#seat);
    if (shown && !this.#shouldLeave(shown, best, now)) return shown.seat;
    this.#seat = best.seat;
    this.#cutAt = now;
    this.#bestAt = now;
    this.#playingAt = best.done ? -Infinity : now;
    return best.seat;
  }

  /** @param {Contender} shown @param {Contender} best @param {number} now */
  #shouldLeave(shown, best, now) {
    if (!shown.done) this.#playingAt = now;
    if (shown.done && !best.done) return now - this.#playingAt >= SHORTEST_SHOT_MS;
    const lead = best.strength - shown.strength;
    if (lead <= 0) this.#bestAt = now;
    return lead >= 1 ? now - this.#cutAt >= SHORTEST_SHOT_MS : now - this.#bestAt >= SLIM_LEAD_MS;
  }
}
