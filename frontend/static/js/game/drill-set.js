// A set of drills keeps the first answer at each of its places, so that neither a reload nor Back changes its tally.

/** @typedef {{key?: string, move?: string, isRight?: boolean}} Place One with no `isRight` has not been answered. */

export class DrillSet {
  /** @param {Place[]} places */
  constructor(places) {
    this.places = places;
  }

  /**
   * Make a set of which only the counts are known, as when its address is opened in another tab.
   * @param {number} done @param {number} right
   */
  static counted(done, right) {
    return new DrillSet(Array.from({ length: done }, (_, index) => ({ isRight: index < right })));
  }

  /**
   * Note which drill is shown at a place, and return the move with which it has already been answered there, if any.
   * @param {number} index @param {string} key
   */
  open(index, key) {
    if (!this.#isAnswered(index)) this.places[index] = { key };
    return this.places[index].key === key ? this.places[index].move : undefined;
  }

  /** @param {number} index @param {string} move @param {boolean} isRight */
  answer(index, move, isRight) {
    if (!this.#isAnswered(index)) this.places[index] = { ...this.places[index], move, isRight };
  }

  /**
   * Return the query that leads on from a place. It names the next drill if that has been shown before.
   * @param {number} index
   */
  after(index) {
    const right = this.places.slice(0, index + 1).filter((place) => place?.isRight).length;
    return { done: String(index + 1), right: String(right), key: this.places[index + 1]?.key };
  }

  /** @param {number} index */
  #isAnswered(index) {
    return this.places[index]?.isRight !== undefined;
  }
}
