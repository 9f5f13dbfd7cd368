// A replay marks its turning points along the timeline, and goes from one to the next.

/** @import { Timeline } from "./timeline.js" */
import { find, make } from "../site/dom.js";

/**
 * A turning point comes once its hand has made so many moves. A change of lead compares hands after the same draw, so it
 * has other words, `if_behind`, for when the lanes do not show that hand first.
 * @typedef {{hand: number, seat: number, made: number, words: string, if_behind?: string}} TurningPoint
 */

/**
 * Return the turning points in order, each with its step.
 * @param {TurningPoint[]} turningPoints @param {Timeline} timeline
 */
export const inOrder = (turningPoints, timeline) =>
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

/**
 * Return the next turning point with its step. After the last one, return the first.
 * @param {TurningPoint[]} turningPoints @param {Timeline} timeline @param {number} step
 */
export function nextTurningPoint(turningPoints, timeline, step) {
  const all = inOrder(turningPoints, timeline);
  return all.find((point) => point.step > step) ?? all[0];
}
