// Every move of every hand on one line of time. A step is one move, by whoever made it.

const SHORTEST_MS = 120; // so that moves which reached the server together are still seen one by one
const LONGEST_MS = 2500; // and a long think is not sat through

export class Timeline {
  /** @param {{moves: string, times: number[]}[]} hands */
  constructor(hands) {
    this.hands = hands;
    this.steps = hands
      .flatMap(({ times }, hand) => times.map((time) => ({ time, hand })))
      .sort((a, b) => a.time - b.time);
  }

  /** @param {number} step @returns {string[]} Each hand's line after so many steps. */
  lines(step) {
    const made = this.steps.slice(0, step);
    return this.hands.map(({ moves }, index) => moves.slice(0, made.filter(({ hand }) => hand === index).length));
  }

  /** @param {number} step */
  time(step) {
    return this.steps[step - 1]?.time ?? 0;
  }

  /** @param {number} step How long to stay on this step at normal speed. */
  pause(step) {
    return Math.min(LONGEST_MS, Math.max(SHORTEST_MS, this.time(step + 1) - this.time(step)));
  }
}
