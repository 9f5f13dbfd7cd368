// The focus is always on something that has a name, and at the table the keys play.

import { find } from "../site/dom.js";

/** @type {Record<string, string>} By screen. */
const DEFAULT_FOCUS = { lobby: "#players", play: "#own", watch: "#table h1", result: "#result h1" };

/** @type {Element | null} */
let focused = null;

export function focusDefault() {
  find(DEFAULT_FOCUS[document.body.dataset.screen ?? ""]).focus({ preventScroll: true });
}

/** A browser drops the focus of an element that is removed or hidden. */
export function rescueFocus() {
  const isDropped = document.activeElement === document.body || document.activeElement === focused;
  if (focused && isDropped && focused.getClientRects().length === 0) focusDefault();
}

function returnToTheCards() {
  if (document.body.dataset.screen === "play") focusDefault();
}

addEventListener("focusin", () => {
  focused = document.activeElement;
});

// Or the focus would stay on the button that was used, and Space would press that again instead of drawing.
addEventListener("close", returnToTheCards, { capture: true });
addEventListener("click", ({ detail, target }) => {
  const isTool = detail > 0 && target instanceof Element && target.closest("#tools");
  if (isTool && !document.querySelector("dialog[open]")) returnToTheCards();
});
