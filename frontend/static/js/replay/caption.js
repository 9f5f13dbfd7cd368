// The caption is a replay's ticker. It tells of a turning point while that is fresh, and otherwise says who leads.

/** @import { Moment } from "./moments.js" */
/** @import { TurningPoint } from "./turning-points.js" */
import { TOO_CLOSE, leadsBy } from "../game/commentary.js";
import { FRESH_MS } from "../game/ticker.js";
import { gettext } from "../site/gettext.js";

/**
 * Return the sentence for a step. `turningPoints` are in order.
 * @param {{name: string, head_start: number}[]} hands @param {Moment[]} moments
 * @param {(TurningPoint & {step: number})[]} turningPoints @param {number} step
 */
export function captionAt(hands, moments, turningPoints, step) {
  const { at, totals } = moments[step];
  const latest = turningPoints.filter((point) => point.step <= step).at(-1);
  const [best, second] = [...totals].sort((a, b) => a - b);
  if (latest && at - moments[latest.step].at < FRESH_MS) {
    return totals[latest.hand] < second ? latest.words : (latest.if_behind ?? latest.words);
  }
  if (step === 0) return turningPoints.length ? gettext("Each mark is a turning point.") : "";
  if (hands.length === 1 || step === moments.length - 1) return "";
  const isOverall = hands.some((hand) => hand.head_start > 0);
  return best === second ? TOO_CLOSE : leadsBy(hands[totals.indexOf(best)], second - best, isOverall);
}
