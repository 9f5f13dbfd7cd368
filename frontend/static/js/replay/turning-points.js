// A replay's turning points: marks along its timeline, and a line that tells of the latest.

/** @import { Timeline } from "./timeline.js" */
import { find, make, write } from "../site/dom.js";
import { gettext } from "../site/gettext.js";

/** @typedef {{hand: number, seat: number, made: number, words: string}} TurningPoint It comes once that hand has made so many moves. */

/** @param {TurningPoint[]} turningPoints @param {Timeline} timeline */
const inOrder = (turningPoints, timeline) =>
  turningPoints
    .map((point) => ({ ...point, step: timeline.reaching(point.hand, point.made) }))
    .sort((a, b) => a.step - b.step);

/** @param {TurningPoint[]} turningPoints @param {Timeline} timeline */
export function markTurningPoints(turningPoints, timeline) {
  const marks = inOrder(turningPoints, timeline).map(({ seat, step }) => {
    const mark = make("span", `colour-${seat}`);
    mark.style.left = `${(100 * step) / timeline.last}%`;
    return mark;
  });
  find("#marks").replaceChildren(...marks);
}

/** @param {TurningPoint[]} turningPoints @param {Timeline} timeline @param {number} step */
export function describeTurningPoint(turningPoints, timeline, step) {
  const latest = inOrder(turningPoints, timeline)
    .filter((point) => point.step <= step)
    .at(-1);
  write(find("#turn"), latest?.words ?? (turningPoints.length ? gettext("Each mark is a turning point.") : ""));
}

/** @param {TurningPoint[]} turningPoints @param {Timeline} timeline @param {number} step @returns {number} After the last, the first. */
export function nextTurningPoint(turningPoints, timeline, step) {
  const all = inOrder(turningPoints, timeline);
  return (all.find((point) => point.step > step) ?? all[0]).step;
}
