// A part of a page that keeps itself up to date, for as long as the page is in sight.

import { askFor, wait } from "./ask.js";

const EVERY_MS = 2500;

/**
 * @param {HTMLElement} part
 * @param {string} url Gives its content.
 * @param {(isAnswering: boolean) => void} onAnswer
 */
export async function keepUpToDate(part, url, onAnswer) {
  let shown = "";
  for (;;) {
    await wait(EVERY_MS);
    if (document.hidden) continue;
    const html = await askFor(url);
    // Not under a finger, whose tap would be lost.
    if (html !== null && html !== shown && !part.matches(":active")) {
      shown = html;
      replace(part, html);
    }
    onAnswer(html !== null);
  }
}

/** @param {Element | null} control */
const targetOf = (control) => control?.getAttribute("href") ?? control?.getAttribute("formaction");

/** @param {HTMLElement} part @param {string} html */
function replace(part, html) {
  const focused = targetOf(part.querySelector(":focus"));
  part.innerHTML = html;
  const successor = [...part.querySelectorAll("a, button")].find((control) => targetOf(control) === focused);
  if (successor instanceof HTMLElement) successor.focus({ preventScroll: true });
}
