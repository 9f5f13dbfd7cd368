// In practice, the coach marks the hint that was asked for, and shows what a lesson has to say.

/** @import { Game } from "../game/state.js" */
/** @import { Advice } from "../game/types.js" */
import { withoutUndos } from "../game/position.js";
import { tipFor } from "../game/tips.js";
import { embedded, find, write } from "../site/dom.js";

/** @typedef {{text: string, move?: string}} Step */

/** @type {{steps: Record<string, Step>, otherwise?: Step} | null} With no `otherwise`, any position gets a tip. */
let lesson = document.getElementById("lesson") && embedded("#lesson-script");
/** @type {Advice | null} */
let hint = null;
let handNumber = 0;

/** @param {Advice} given */
export function markHint(given) {
  hint = given;
}

/** Take the lesson's tips off the table, for as long as the page is open. */
export function endTheLesson() {
  lesson = null;
  document.getElementById("teaching")?.remove();
}

/**
 * Show the lesson's text for this position, and give the move to mark, if there is one.
 * @param {Game} game @returns {string}
 */
export function coach(game) {
  if (game.handNumber !== handNumber) hint = null;
  handNumber = game.handNumber;
  const step = game.playing ? stepOfTheLesson(game) : null;
  if (lesson) write(find("#lesson"), step?.text ?? "");
  const isHinted = game.playing && hint?.hole === game.hole && hint.moves === game.line;
  return (isHinted ? hint?.move : step?.move) ?? "";
}

/** @param {Game} game @returns {Step | null} */
function stepOfTheLesson(game) {
  const [position, state] = [game.position(), game.state];
  if (!lesson || !position || !state) return null;
  return lesson.steps[withoutUndos(game.line)] ?? lesson.otherwise ?? tipFor(position, state.fits);
}
