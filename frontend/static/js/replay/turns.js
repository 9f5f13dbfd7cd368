// A replay's turning points: marks along its timeline, and a line that tells of the latest.

/** @import { Timeline } from "./timeline.js" */
import { find, make, write } from "../site/dom.js";
import { gettext } from "../site/gettext.js";

/** @typedef {{hand: number, seat: number, made: number, words: string}} Turn It comes once that hand has made so many moves. */

/** @param {Turn[]} turns @param {Timeline} timeline */
const inOrder = (turns, timeline) =>
  turns.map((turn) => ({ ...turn, step: timeline.reaching(turn.hand, turn.made) })).sort((a, b) => a.step - b.step);

/** @param {Turn[]} turns @param {Timeline} timeline */
export function markTurns(turns, timeline) {
  const marks = inOrder(turns, timeline).map(({ seat, step }) => {
    const mark = make("span", `colour-${seat}`);
    mark.style.left = `${(100 * step) / timeline.last}%`;
    return mark;
  });
  find("#marks").replaceChildren(...marks);
}

/** @param {Turn[]} turns @param {Timeline} timeline @param {number} step */
export function tellOfTurn(turns, timeline, step) {
  const latest = inOrder(turns, timeline)
    .filter((turn) => turn.step <= step)
    .at(-1);
  write(find("#turn"), latest?.words ?? (turns.length ? gettext("Each mark is a turning point.") : ""));
}

/** @param {Turn[]} turns @param {Timeline} timeline @param {number} step @returns {number} After the last, the first. */
export function nextTurn(turns, timeline, step) {
  const all = inOrder(turns, timeline);
  return (all.find((turn) => turn.step > step) ?? all[0]).step;
}
