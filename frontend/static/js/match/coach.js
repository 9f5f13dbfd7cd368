// Help in practice: the hint that was asked for, and what a lesson has to say.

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

/** @param {Game} game @returns {string} The move to mark, if any. */
export function coach({ state, line, playing }) {
  const step = lesson?.steps[withoutUndos(line)];
  if (panel && lesson) write(panel, playing ? (step?.text ?? lesson.otherwise) : "");
  if (!playing) return "";
  return hint.hole === state?.hole && hint.moves === line ? hint.move : (step?.move ?? "");
}
