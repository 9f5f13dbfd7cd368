// Keys on a board become moves.

/** @import { Board } from "./board.js" */
import { DRAW } from "../game/position.js";

/**
 * Return the character that a key stands for. A French keyboard needs Shift for a digit, and a Russian one has no D, so
 * those go by the key's position.
 * @param {KeyboardEvent} event
 */
function keyOf({ key, code }) {
  if (/^[a-z\d?]$/i.test(key)) return key.toLowerCase();
  const physicalKey = /^(?:Digit|Key)(.)$/.exec(code);
  return physicalKey ? physicalKey[1].toLowerCase() : key;
}

/**
 * Let the keyboard make moves, step between the columns and read their cards.
 * @param {Board} board
 * @param {object} on
 * @param {() => boolean} on.active Whether the board is the thing on the screen.
 * @param {(move: string) => void} on.move
 * @param {(column: number, depth: number) => void} on.read Reads a card aloud. Depth 0 is the exposed card.
 * @param {Record<string, () => void>} on.keys Any further keys, in lower case.
 */
export function listenToKeys(board, on) {
  const stops = [...board.columns, board.stock];
  let depth = 0;

  /** @param {KeyboardEvent} event @returns {(() => void) | undefined} */
  function actionFor(event) {
    const { target, repeat } = event;
    const key = keyOf(event);
    const at = stops.findIndex((stop) => stop === target);
    if (key === "ArrowLeft" || key === "ArrowRight") {
      const step = key === "ArrowLeft" ? -1 : 1;
      const next = at < 0 ? 0 : (at + step + stops.length) % stops.length;
      return () => stops[next].focus();
    }
    if ((key === "ArrowUp" || key === "ArrowDown") && at >= 0 && at < board.columns.length) {
      const deepest = Math.max(0, board.cards[at].filter((card) => !card.hidden).length - 1);
      const step = key === "ArrowUp" ? 1 : -1;
      return () => {
        depth = Math.min(deepest, Math.max(0, depth + step));
        on.read(at, depth);
      };
    }
    // A key that is held down acts once.
    const once = (/** @type {() => void} */ action) => (repeat ? () => {} : action);
    if (key === "Enter" && at >= 0) return once(() => on.move(stops[at].dataset.move ?? DRAW));
    if (/^[1-7]$/.test(key)) return once(() => on.move(key));
    const onOtherButton = at < 0 && target instanceof HTMLButtonElement;
    if ((key === " " && !onOtherButton) || key === DRAW) return once(() => on.move(DRAW));
    const other = on.keys[key];
    return other && once(other);
  }

  addEventListener("focusin", () => {
    depth = 0;
  });
  addEventListener("keydown", (event) => {
    if (!on.active() || event.ctrlKey || event.metaKey || event.altKey || document.querySelector("dialog[open]"))
      return;
    const action = actionFor(event);
    if (!action) return;
    event.preventDefault();
    action();
  });
  // Firefox clicks a focused button when Space is let go, even if its keydown was cancelled.
  addEventListener("keyup", (event) => {
    if (event.key === " " && stops.some((stop) => stop === event.target)) event.preventDefault();
  });
}

/**
 * Let the keys that undo and redo in any program do so here: Ctrl or Cmd with Z, with Shift and Z, or Ctrl with Y.
 * @param {{undo: () => void, redo: () => void}} on
 */
export function listenToUndoKeys({ undo, redo }) {
  addEventListener("keydown", (event) => {
    const { ctrlKey, metaKey, shiftKey, altKey, target } = event;
    const isTyping = target instanceof HTMLInputElement || target instanceof HTMLTextAreaElement;
    if (!(ctrlKey || metaKey) || altKey || isTyping || document.querySelector("dialog[open]")) return;
    const key = keyOf(event);
    if (key !== "z" && !(key === "y" && ctrlKey)) return;
    event.preventDefault();
    if (event.repeat) return;
    if (key === "z" && !shiftKey) undo();
    else redo();
  });
}
