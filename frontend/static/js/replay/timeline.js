// A timeline puts the moves of all hands in one order. By time, a step is one move. By draw, the hands wait for each
// other to draw.

import { DRAW, withoutUndos } from "../game/position.js";

const SHORTEST_MS = 120; // Moves that reached the server together are still seen one by one.
const LONGEST_MS = 2500; // Nobody has to sit through a long think.
const IN_STEP_MS = 650;

/**
 * @typedef {{moves: string, times: number[]}} Hand
 * @typedef {{made: number[], time: number, draw: number}} Step `made` has how far each hand has come.
 */

export class Timeline {
  /** @param {Hand[]} hands @param {boolean} [isByDraw] */
  constructor(hands, isByDraw = false) {
    this.isByDraw = isByDraw;
    this.moves = hands.map(({ moves }) => (isByDraw ? withoutUndos(moves) : moves));
    const start = { made: hands.map(() => 0), time: 0, draw: 0 };
    /** @type {Step[]} */
    this.steps = [start, ...(isByDraw ? byDraw(this.moves) : byTime(hands))];
  }

  get last() {
    return this.steps.length - 1;
  }

  /**
   * Return each hand's line after so many steps.
   * @param {number} step @returns {string[]}
   */
  lines(step) {
    return this.moves.map((moves, hand) => moves.slice(0, this.steps[step].made[hand]));
  }

  /**
   * Return the first step at which a hand has made so many moves.
   * @param {number} hand @param {number} made @returns {number}
   */
  reaching(hand, made) {
    const step = this.steps.findIndex((each) => each.made[hand] >= made);
    return step < 0 ? this.last : step;
  }

  /**
   * Return the milliseconds to stay on a step at normal speed.
   * @param {number} step
   */
  pause(step) {
    if (this.isByDraw || step >= this.last) return IN_STEP_MS;
    return Math.min(LONGEST_MS, Math.max(SHORTEST_MS, this.steps[step + 1].time - this.steps[step].time));
  }
}

/** @param {Hand[]} hands @returns {Step[]} */
function byTime(hands) {
  const made = hands.map(() => 0);
  const moves = hands.flatMap(({ times }, hand) => times.map((time) => ({ time, hand })));
  moves.sort((a, b) => a.time - b.time);
  return moves.map(({ time, hand }) => {
    made[hand] += 1;
    return { made: [...made], time, draw: 0 };
  });
}

/**
 * Make steps in which all who have a card to play do so together, and then all draw.
 * @param {string[]} lines @returns {Step[]}
 */
function byDraw(lines) {
  const steps = [];
  let [made, draw] = [lines.map(() => 0), 0];
  while (lines.some((line, hand) => made[hand] < line.length)) {
    const next = lines.map((line, hand) => line.at(made[hand]));
    const isDraw = next.every((move) => move === undefined || move === DRAW);
    made = made.map((count, hand) =>
      next[hand] !== undefined && (next[hand] === DRAW) === isDraw ? count + 1 : count,
    );
    if (isDraw) draw += 1;
    steps.push({ made, time: 0, draw });
  }
  return steps;
}
