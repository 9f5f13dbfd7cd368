// A screen reader is told everything through one polite live region.

import { find, make } from "../site/dom.js";

const region = find("#announcer");

/**
 * Have a sentence read out. It is added to the earlier ones, so that it does not cut them off.
 * @param {string} sentence
 */
export function announce(sentence) {
  if (!sentence) return;
  region.append(make("p", "", sentence));
  while (region.childElementCount > 3) region.firstElementChild?.remove();
}
