// The list of live matches keeps itself up to date.

import { askFor, wait } from "../site/ask.js";
import { find } from "../site/dom.js";

const lists = find("#lists");
let shown = "";

for (;;) {
  await wait(2500);
  const html = document.hidden ? null : await askFor("?part");
  // Not under a finger, whose tap would be lost.
  if (html === null || html === shown || lists.matches(":active")) continue;
  const focused = lists.querySelector(":focus")?.getAttribute("href");
  lists.innerHTML = shown = html;
  [...lists.querySelectorAll("a")].find((link) => link.getAttribute("href") === focused)?.focus({ preventScroll: true });
}
