// Taps, clicks and keys on a board become moves.

/** @import { Board } from "./board.js" */
import { DRAW } from "../game/position.js";

const CLICK_AFTER_TAP_MS = 500;
const DRAG_PX = 30; // This is further than a finger slips in a tap.

/** @param {EventTarget | null} target */
const moveAt = (target) =>
  target instanceof Element ? target.closest("[data-move]")?.getAttribute("data-move") : null;

/** A press is one finger on a column or on the stock. */
class Press {
  #farthest = 0;
  #hasLeft = false;
  #start;

  /** @param {string} move @param {PointerEvent} start */
  constructor(move, start) {
    this.move = move;
    this.#start = start;
  }

  /** @param {PointerEvent} event */
  follow(event) {
    const distance = this.#distance(event);
    this.#farthest = Math.max(this.#farthest, distance);
    this.#hasLeft ||= distance >= DRAG_PX && !this.#isOverItsTarget(event);
  }

  /**
   * Tell whether the card was dragged out and brought back.
   * @param {PointerEvent} end
   */
  isPutBack(end) {
    if (this.#farthest < DRAG_PX) return false;
    return this.#distance(end) < this.#farthest / 2 || (this.#hasLeft && this.#isOverItsTarget(end));
  }

  /** @param {PointerEvent} event */
  #distance({ clientX, clientY }) {
    return Math.hypot(clientX - this.#start.clientX, clientY - this.#start.clientY);
  }

  /** @param {PointerEvent} event */
  #isOverItsTarget({ clientX, clientY }) {
    return moveAt(document.elementFromPoint(clientX, clientY)) === this.move;
  }
}

/**
 * Call `on.move` for each tap, with the time of its event, which a busy phone may report late. A press counts when it is
 * let go, so a drag is a tap unless it comes back, and a pinch to zoom is not.
 * @param {HTMLElement} root
 * @param {{move: (move: string, at: number) => void, press?: (move: string) => void}} on
 */
export function listenToTaps(root, on) {
  /** @type {Map<number, Press>} */
  const presses = new Map();
  let releasedAt = -Infinity;
  root.addEventListener("pointerdown", (event) => {
    const move = moveAt(event.target);
    if (!move || event.button !== 0) return;
    presses.set(event.pointerId, new Press(move, event));
    on.press?.(move);
  });
  addEventListener("pointermove", (event) => presses.get(event.pointerId)?.follow(event));
  addEventListener("pointercancel", (event) => presses.delete(event.pointerId));
  addEventListener("pointerup", (event) => {
    const press = presses.get(event.pointerId);
    if (!press) return;
    presses.delete(event.pointerId);
    releasedAt = event.timeStamp;
    if (!press.isPutBack(event)) on.move(press.move, event.timeStamp);
  });
  // This stops the browser from repeating the tap as mouse events, which costs a slow phone a frame.
  root.addEventListener("touchend", (event) => {
    if (moveAt(event.target) && event.cancelable) event.preventDefault();
  });
  // Enter, a screen reader and voice control click with no press before it.
  root.addEventListener("click", (event) => {
    const move = moveAt(event.target);
    if (move && (event.detail === 0 || event.timeStamp - releasedAt > CLICK_AFTER_TAP_MS))
      on.move(move, event.timeStamp);
  });
}

/**
 * Give the character that a key stands for. A French keyboard needs Shift for a digit, and a Russian one has no D, so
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
    if (event.key === " " && moveAt(event.target)) event.preventDefault();
  });
}
