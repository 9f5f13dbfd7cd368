// The tools are the buttons of a hand, such as Undo.

/** @import { Game } from "../game/state.js" */
/** @import { Help } from "./help.js" */
import { enable, find, onAct } from "../site/dom.js";

/**
 * Make the buttons that give help work, and return the keys that do the same.
 * @param {() => Help} help @returns {Record<string, () => void>}
 */
export function offerHelp(help) {
  const [undo, hint] = [() => help().undo(), () => help().askForHint()];
  onAct({ undo, hint });
  return { u: undo, h: hint };
}

/**
 * Show the buttons. They keep their room for as long as the board is up, so that it does not move.
 * @param {Game} game @param {string} screen
 */
export function renderTools({ state, me, playing, closing }, screen) {
  const tools = find("#tools");
  const hasHelp = state?.allows.help === true;
  const mayUndoTheEnd = hasHelp && state.holes === 1 && (closing || me?.ending === "stuck");
  tools.classList.toggle("practice", hasHelp);
  tools.classList.toggle("waiting", state?.phase === "countdown");
  tools.toggleAttribute("hidden", screen !== "play");
  for (const tool of tools.querySelectorAll("button")) {
    enable(tool, (playing && !closing) || (mayUndoTheEnd && tool.dataset.act === "undo"));
  }
}
