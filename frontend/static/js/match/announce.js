// What a screen reader is told, through one polite live region.

import { find, make } from "../site/dom.js";

const region = find("#announcer");

/** @param {string} sentence Added, not swapped in, so that one sentence does not cut off another. */
export function announce(sentence) {
  if (!sentence) return;
  region.append(make("p", "", sentence));
  while (region.childElementCount > 3) region.firstElementChild?.remove();
}
