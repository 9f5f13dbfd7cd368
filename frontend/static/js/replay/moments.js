// A moment is one step of a replay as it is shown: every hand's position and figures, and whose board the camera is on.
// They are worked out beforehand, so that a step looks the same however it is reached.

/** @import { Deal, Position } from "../game/position.js" */
/** @import { Timeline } from "./timeline.js" */
import { Camera } from "../game/camera.js";
import { positionAfter } from "../game/position.js";
import { CLEAR_LEAD_CARDS } from "../game/ticker.js";

/**
 * @typedef {{position: Position, left: number, stock_left: number, score: number | null, done: boolean}} Progress
 * @typedef {{hands: (Progress & {leads: boolean})[], followed: number, totals: number[], at: number}} Moment
 * `totals` are the hands' scores as they stand, less any head start. `at` is how long the replay takes to get there.
 */

/**
 * @param {Deal} deal @param {{seat: number, score: number, head_start: number}[]} hands @param {Timeline} timeline
 * @returns {Moment[]}
 */
export function momentsOf(deal, hands, timeline) {
  const camera = new Camera();
  /** @type {Map<string, Position>} */
  const positions = new Map();
  let now = 0;
  return timeline.steps.map((_, step) => {
    const progress = timeline.lines(step).map((line, index) => {
      const position = positions.get(line) ?? positionAfter(deal, line);
      positions.set(line, position);
      const done = line === timeline.moves[index];
      const score = done ? hands[index].score : null;
      return { position, left: position.left, stock_left: position.stockLeft, score, done };
    });
    const totals = progress.map(({ score, left }, index) => (score ?? left) - hands[index].head_start);
    const leads = (/** @type {number} */ index) =>
      totals.length > 1 && totals.every((total, other) => other === index || total > totals[index]);
    const contenders = hands.map(({ seat }, index) => ({
      seat,
      done: progress[index].done,
      strength: -totals[index] / CLEAR_LEAD_CARDS,
    }));
    // The last step stays up for good, which is long enough for the camera to go to the winner.
    const followed = camera.follow(contenders, step < timeline.last ? now : Number.MAX_SAFE_INTEGER);
    const at = now;
    now += timeline.pause(step);
    return { hands: progress.map((each, index) => ({ ...each, leads: leads(index) })), followed, totals, at };
  });
}
