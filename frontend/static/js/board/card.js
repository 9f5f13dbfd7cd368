// A card's element.

import { rankIndex } from "../game/cards.js";
import { icon, make } from "../site/dom.js";

/** @param {string | null} card Null for one that is face down. */
export function cardElement(card) {
  const element = make("span", "card");
  element.setAttribute("aria-hidden", "true");
  element.setAttribute("translate", "no");
  setFace(element, card);
  return element;
}

/** @param {HTMLElement} element @param {string | null} card @returns {boolean} Whether it changed. */
export function setFace(element, card) {
  if (element.dataset.card === (card ?? "")) return false;
  element.dataset.card = card ?? "";
  const suit = `suit-${card?.[1]}`;
  element.replaceChildren(...(card ? [make("b", "", rankIndex(card[0])), icon(suit, "pip"), icon(suit, "suit")] : []));
  return true;
}
