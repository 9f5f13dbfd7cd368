// The page of a private race has no socket, so it asks whether its visitor's knock is still waiting.

import { askFor, wait } from "../site/ask.js";
import { find } from "../site/dom.js";

const EVERY_MS = 2500;

async function isAnswered() {
  const html = document.hidden ? null : await askFor(find("#knocked").dataset.ask ?? "");
  return html !== null && !new DOMParser().parseFromString(html, "text/html").querySelector("#knocked");
}

async function waitForAnAnswer() {
  do await wait(EVERY_MS);
  while (!(await isAnswered()));
  location.reload();
}

waitForAnAnswer();
