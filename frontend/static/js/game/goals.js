// Tell how a hole's goals stand in a hand. The server awards the stars, by the same rules in `core/course/goals.py`.

import { DRAW, STOCK_CARDS, withoutUndos } from "./position.js";

const GOOD_RUN = 5;
/** @type {Record<string, string>} */
const RANK_TO_REMOVE = { kings: "K", queens: "Q", aces: "A" };

/** @typedef {[aim: string, figure: number, spare: number]} Goal */

/**
 * Tell whether a line has met a goal, has drawn too many cards to meet it, or has done neither yet.
 * @param {Goal} goal @param {readonly (readonly string[])[]} columns @param {string} line
 * @returns {"met" | "missed" | "open"}
 */
export function standingOf([aim, figure, spare], columns, line) {
  const runs = withoutUndos(line).split(DRAW);
  const inTime = runs.slice(0, STOCK_CARDS - spare + 1);
  if (isMet(aim, figure, columns, inTime)) return "met";
  return runs.length > inTime.length ? "missed" : "open";
}

/** @param {string} aim @param {number} figure @param {readonly (readonly string[])[]} columns @param {string[]} runs */
function isMet(aim, figure, columns, runs) {
  if (aim === "run") return runs.some((run) => run.length >= figure);
  if (aim === "runs") return runs.filter((run) => run.length >= GOOD_RUN).length >= figure;
  const left = columns.map((cards) => [...cards]);
  for (const move of runs.join("")) left[Number(move) - 1].pop();
  if (aim === "columns") return left.filter((cards) => cards.length === 0).length >= figure;
  if (aim in RANK_TO_REMOVE) return left.flat().every((card) => card[0] !== RANK_TO_REMOVE[aim]);
  return left.flat().length <= figure;
}
