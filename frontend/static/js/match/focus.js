// Keep the focus on something that has a name, and on the cards during play so that the keys make moves.

import { find } from "../site/dom.js";

/** @type {Record<string, string>} The element that gets the focus, by screen. */
const DEFAULT_FOCUS = { lobby: "#players", play: "#own", watch: "#table h1", result: "#result h1" };

/** @type {Element | null} */
let focused = null;

export function focusDefault() {
  find(DEFAULT_FOCUS[document.body.dataset.screen ?? ""]).focus({ preventScroll: true });
}

/** Move the focus to the screen's default if its element was removed or hidden, since a browser drops it. */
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

// After a dialog or a tool, the focus returns to the cards. Otherwise Space would press the button again, not draw.
addEventListener("close", returnToTheCards, { capture: true });
addEventListener("click", ({ detail, target }) => {
  const isTool = detail > 0 && target instanceof Element && target.closest("#tools");
  if (isTool && !document.querySelector("dialog[open]")) returnToTheCards();
});
