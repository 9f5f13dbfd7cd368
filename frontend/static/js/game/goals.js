// Tell how a hole's goals stand in a hand. The server awards the stars, by the same rules in `core/course/goals.py`.

import { DRAW, STOCK_CARDS, withoutUndos } from "./position.js";

const GOOD_RUN = 5;
/** @type {Record<string, string>} */
const RANK_TO_REMOVE = { kings: "K", queens: "Q", aces: "A" };

/** @typedef {[aim: string, figure: number, spare: number]} Goal */
/** @typedef {readonly (readonly string[])[]} Columns */

/**
 * Tell whether a line has met a goal, has drawn too many cards to meet it, or has done neither yet.
 * @param {Goal} goal @param {Columns} columns @param {string} line
 * @returns {"met" | "missed" | "open"}
 */
export function standingOf([aim, figure, spare], columns, line) {
  const runs = withoutUndos(line).split(DRAW);
  const inTime = runs.slice(0, STOCK_CARDS - spare + 1);
  if (isMet(aim, figure, columns, inTime)) return "met";
  return runs.length > inTime.length ? "missed" : "open";
}

/**
 * Count the runs or the empty columns that a line has towards a goal. It is 0 for a goal that counts neither.
 * @param {Goal} goal @param {Columns} columns @param {string} line
 */
export function countFor([aim], columns, line) {
  return countIn(aim, columns, withoutUndos(line).split(DRAW));
}

/** @param {string} aim @param {number} figure @param {Columns} columns @param {string[]} runs */
function isMet(aim, figure, columns, runs) {
  if (aim === "run") return runs.some((run) => run.length >= figure);
  if (aim === "runs" || aim === "columns") return countIn(aim, columns, runs) >= figure;
  const left = leftBy(runs, columns).flat();
  return aim in RANK_TO_REMOVE ? left.every((card) => card[0] !== RANK_TO_REMOVE[aim]) : left.length <= figure;
}

/** @param {string} aim @param {Columns} columns @param {string[]} runs */
function countIn(aim, columns, runs) {
  if (aim === "runs") return runs.filter((run) => run.length >= GOOD_RUN).length;
  return aim === "columns" ? leftBy(runs, columns).filter((cards) => cards.length === 0).length : 0;
}

/** @param {string[]} runs @param {Columns} columns */
function leftBy(runs, columns) {
  const left = columns.map((cards) => [...cards]);
  for (const move of runs.join("")) left[Number(move) - 1].pop();
  return left;
}
