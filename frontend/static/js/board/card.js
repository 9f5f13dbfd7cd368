// A card's element.

import { icon, make } from "../site/dom.js";

/** @param {string | null} card Null for one that is face down. */
export function cardElement(card) {
  const element = make("span", "card");
  element.setAttribute("aria-hidden", "true");
  setFace(element, card);
  return element;
}

/** @param {HTMLElement} element @param {string | null} card @returns {boolean} Whether it changed. */
export function setFace(element, card) {
  if (element.dataset.card === (card ?? "")) return false;
  element.dataset.card = card ?? "";
  element.replaceChildren(...(card ? faceIcons(card) : []));
  return true;
}

/** The rank is drawn too, so that it needs no font. @param {string} card */
function faceIcons([rank, suit]) {
  const middle = "JQK".includes(rank) ? icon(`court-${rank}`, "court") : icon(`suit-${suit}`, "suit");
  return [icon(`rank-${rank}`, "rank"), icon(`suit-${suit}`, "pip"), middle];
}
