// In practice, the coach marks the hint that was asked for, and shows what a lesson has to say.

/** @import { Game } from "../game/state.js" */
/** @import { Advice } from "../game/types.js" */
import { withoutUndos } from "../game/position.js";
import { embedded, write } from "../site/dom.js";

const panel = document.getElementById("lesson");
/** @type {{steps: Record<string, {text: string, move?: string}>, otherwise: string} | null} */
const lesson = panel && embedded("#lesson-script");
let hint = { hole: 0, moves: "", move: "" };

/** @param {Advice} given */
export function markHint(given) {
  hint = given;
}

/**
 * Show the lesson's text for this position, and give the move to mark, if there is one.
 * @param {Game} game @returns {string}
 */
export function coach({ state, line, playing }) {
  const step = lesson?.steps[withoutUndos(line)];
  if (panel && lesson) write(panel, playing ? (step?.text ?? lesson.otherwise) : "");
  if (!playing) return "";
  return hint.hole === state?.hole && hint.moves === line ? hint.move : (step?.move ?? "");
}
