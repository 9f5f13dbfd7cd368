// Make the element of a card, and change its face.

import { icon, make } from "../site/dom.js";

/**
 * Make the element of a card. Null makes one that is face down.
 * @param {string | null} card
 */
export function cardElement(card) {
  const element = make("span", "card");
  element.setAttribute("aria-hidden", "true");
  setFace(element, card);
  return element;
}

/**
 * Show a card's face, or its back for null. Tell whether that changed anything.
 * @param {HTMLElement} element @param {string | null} card @returns {boolean}
 */
export function setFace(element, card) {
  if (element.dataset.card === (card ?? "")) return false;
  element.dataset.card = card ?? "";
  element.replaceChildren(...(card ? faceIcons(card) : []));
  return true;
}

/**
 * Make the icons on a card's face. The rank is an icon too, so that it needs no font.
 * @param {string} card
 */
function faceIcons([rank, suit]) {
  const middle = "JQK".includes(rank) ? icon(`court-${rank}`, "court") : icon(`suit-${suit}`, "suit");
  return [icon(`rank-${rank}`, "rank"), icon(`suit-${suit}`, "pip"), middle];
}
