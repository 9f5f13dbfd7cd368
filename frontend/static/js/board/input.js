// Taps, drags and clicks on a board become moves.

import { Drag } from "./drag.js";

const CLICK_AFTER_TAP_MS = 500;
const DRAG_PX = 30; // This is further than a finger slips in a tap.
const ZOOMED = 1.05; // A pinch that is undone seldom ends at exactly 1.

/** @param {EventTarget | null} target */
const moveAt = (target) =>
  target instanceof Element ? target.closest("[data-move]")?.getAttribute("data-move") : null;

/** A press is one finger on a column or on the stock. */
class Press {
  #farthest = 0;
  #hasLeft = false;
  #start;
  #drag;

  /** @param {string} move @param {PointerEvent} start */
  constructor(move, start) {
    this.move = move;
    this.#start = start;
    const pile = start.target instanceof Element ? start.target.closest("[data-move]") : null;
    const card = pile?.querySelector(".exposed, .top");
    this.#drag = card instanceof HTMLElement ? new Drag(card) : null;
  }

  /** @param {PointerEvent} event */
  follow(event) {
    const distance = this.#distance(event);
    this.#farthest = Math.max(this.#farthest, distance);
    this.#hasLeft ||= distance >= DRAG_PX && !this.#isOverItsTarget(event);
    this.#drag?.follow(event.clientX - this.#start.clientX, event.clientY - this.#start.clientY);
  }

  end() {
    this.#drag?.end();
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
    presses.get(event.pointerId)?.end(); // A mouse that was let go over a menu has told nobody.
    presses.set(event.pointerId, new Press(move, event));
    on.press?.(move);
  });
  addEventListener("pointermove", (event) => presses.get(event.pointerId)?.follow(event));
  addEventListener("pointercancel", (event) => {
    presses.get(event.pointerId)?.end();
    presses.delete(event.pointerId);
  });
  addEventListener("pointerup", (event) => {
    const press = presses.get(event.pointerId);
    if (!press) return;
    presses.delete(event.pointerId);
    releasedAt = event.timeStamp;
    if (!press.isPutBack(event)) on.move(press.move, event.timeStamp);
    press.end();
  });
  // On a page that is zoomed in, a finger that slides must pan. The browser then cancels its press.
  const noteTheZoom = () => root.classList.toggle("zoomed", (visualViewport?.scale ?? 1) > ZOOMED);
  visualViewport?.addEventListener("resize", noteTheZoom);
  noteTheZoom();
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
