// The list of live matches keeps itself up to date.

import { askFor, wait } from "../site/ask.js";
import { find, tell } from "../site/dom.js";
import { gettext } from "../site/gettext.js";

const lists = find("#lists");
let shown = "";

async function refresh() {
  const html = await askFor("?part");
  tell(find("#trouble"), html === null ? gettext("The site is not answering, so this list is out of date.") : "");
  // Not under a finger, whose tap would be lost.
  if (html === null || html === shown || lists.matches(":active")) return;
  const focused = lists.querySelector(":focus")?.getAttribute("href");
  shown = html;
  lists.innerHTML = html;
  const successor = [...lists.querySelectorAll("a")].find((link) => link.getAttribute("href") === focused);
  successor?.focus({ preventScroll: true });
}

async function keepUpToDate() {
  for (;;) {
    await wait(2500);
    if (!document.hidden) await refresh();
  }
}

keepUpToDate();
