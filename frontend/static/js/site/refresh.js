// Keep parts of a page up to date, for as long as it is visible. Each part has `data-part` and an id.

import { askFor, wait } from "./ask.js";

const EVERY_MS = 2500;

/**
 * Fetch `url`, which gives all the parts, every few seconds, and replace those that have changed.
 * @param {string} url @param {(isAnswering: boolean) => void} onAnswer
 * @param {() => boolean} isOnShow Nothing is fetched while this is false.
 */
export async function keepUpToDate(url, onAnswer, isOnShow = () => true) {
  /** @type {Map<string, string>} */
  const shown = new Map();
  for (;;) {
    await wait(EVERY_MS);
    if (document.hidden || !isOnShow()) continue;
    const html = await askFor(url);
    for (const { id, innerHTML } of new DOMParser()
      .parseFromString(html ?? "", "text/html")
      .querySelectorAll("[data-part]")) {
      const part = document.getElementById(id);
      // A part is not replaced under a finger, whose tap would be lost.
      if (!part || innerHTML === shown.get(id) || part.matches(":active")) continue;
      shown.set(id, innerHTML);
      replace(part, innerHTML);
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
