// The banner that says when, and why, the page is not live.

import { find, tell } from "../site/dom.js";

const BLINK_MS = 600; // a connection that is back within this is not worth a word

/** @type {Record<number, string>} */
const CLOSED = {
  1009: "That message was too large. Reconnecting…",
  4401: "You signed in or out in another window. Reconnecting…",
  4403: "This deal is sealed until you have played it yourself.",
  4404: "This match no longer exists.",
  4409: "You have too many tables open. Close some, then reload this one.",
  4429: "Too much was sent too fast. Reconnecting in a moment…",
  4503: "Waiting for the site’s database. Your moves are kept.",
};

const banner = find("#trouble");
let timer = 0;

/** @param {string} text @param {number} [forMs] */
export function showTrouble(text, forMs) {
  clearTimeout(timer);
  timer = forMs ? setTimeout(() => showTrouble(""), forMs) : 0;
  tell(banner, text);
}

/** @param {number} code */
export function showClosed(code) {
  if (CLOSED[code]) showTrouble(CLOSED[code]);
  else if (banner.hidden) timer ||= setTimeout(() => showTrouble("Connection lost. Reconnecting… Your moves are kept."), BLINK_MS);
}

export const showWaiting = () => showTrouble(CLOSED[4503]);
