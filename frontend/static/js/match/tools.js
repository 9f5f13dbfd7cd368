// The tools are the buttons of a hand, such as Undo.

/** @import { Game } from "../game/state.js" */
/** @import { Help } from "./help.js" */
import { listenToUndoKeys } from "../board/keys.js";
import { undone } from "../game/position.js";
import { enable, find, onAct } from "../site/dom.js";

/**
 * Make the buttons and the shortcuts that give help work, and return the single keys that do the same.
 * @param {() => Help} help @returns {Record<string, () => void>}
 */
export function offerHelp(help) {
  const [undo, redo, hint] = [() => help().undo(), () => help().redo(), () => help().askForHint()];
  onAct({ undo, redo, hint });
  listenToUndoKeys({ undo, redo });
  return { u: undo, r: redo, h: hint };
}

/**
 * Show the buttons. They keep their room for as long as the board is up, so that it does not move.
 * @param {Game} game @param {string} screen
 */
export function renderTools({ state, me, line, playing, closing }, screen) {
  const tools = find("#tools");
  const hasHelp = state?.allows.help === true;
  const isOpen = playing && !closing;
  /** @type {Record<string, boolean>} Whether each tool can be used, where that is not simply while the hand is open. */
  const usable = {
    undo: isOpen || (hasHelp && state.holes === 1 && (closing || me?.ending === "stuck")),
    redo: isOpen && undone(line) !== "",
    newDeal: true,
  };
  tools.classList.toggle("practice", hasHelp);
  document.querySelector("#restart-instead")?.toggleAttribute("hidden", !hasHelp);
  // A friend can have joined since the server wrote the page.
  tools.classList.toggle("in-company", state?.seats.some((seat) => seat !== me && !seat.ghost) ?? false);
  tools.classList.toggle("waiting", state?.phase === "countdown");
  tools.toggleAttribute("hidden", screen !== "play");
  for (const tool of tools.querySelectorAll("button")) enable(tool, usable[tool.dataset.act ?? ""] ?? isOpen);
}
