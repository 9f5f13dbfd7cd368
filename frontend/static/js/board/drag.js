// A card follows the finger or the mouse that drags it, and goes back to its place unless it is played.

import { glideBack } from "./animate.js";

const FOLLOWS_FROM_PX = 12; // A finger that slips less than this has only tapped, and nothing is drawn for it.

/** @type {WeakMap<Element, {x: number, y: number}>} How far each dragged card is from its place. */
const offsets = new WeakMap();

/**
 * Return where a card is now, given where it was before it was dragged. Measuring it again would cost a layout.
 * @param {Element} card @param {DOMRect} place
 */
export function draggedFrom(card, place) {
  const { x, y } = offsets.get(card) ?? { x: 0, y: 0 };
  return new DOMRect(place.x + x, place.y + y, place.width, place.height);
}

export class Drag {
  #card;

  /** @param {HTMLElement} card */
  constructor(card) {
    this.#card = card;
  }

  /** @param {number} x @param {number} y */
  follow(x, y) {
    if (!offsets.has(this.#card)) {
      if (Math.hypot(x, y) < FOLLOWS_FROM_PX) return;
      this.#lift(true);
    }
    offsets.set(this.#card, { x, y });
    this.#card.style.translate = `${x}px ${y}px`;
  }

  /** Let go of the card. Call this after its move has been tried, so that its flight starts from under the finger. */
  end() {
    const offset = offsets.get(this.#card);
    if (!offset) return;
    offsets.delete(this.#card);
    this.#card.style.translate = "";
    this.#lift(false);
    if (!this.#card.hidden) glideBack(this.#card, offset);
  }

  /** @param {boolean} isLifted */
  #lift(isLifted) {
    this.#card.classList.toggle("dragged", isLifted);
    this.#card.previousElementSibling?.classList.toggle("uncovered", isLifted);
    this.#card.closest(".columns, .piles")?.classList.toggle("raised", isLifted);
  }
}
