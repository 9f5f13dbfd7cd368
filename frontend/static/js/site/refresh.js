// Keep parts of a page up to date, for as long as it is visible. Each part has `data-part` and an id.

import { askFor, wait } from "./ask.js";

export const EVERY_MS = 2500;

/** @type {Map<string, string>} */
const shown = new Map();

/**
 * Replace the parts that differ from those in some HTML, and tell whether all of them are now as it has them.
 * @param {string} html
 */
export function showParts(html) {
  let isWhole = true;
  for (const { id, innerHTML } of new DOMParser().parseFromString(html, "text/html").querySelectorAll("[data-part]")) {
    const part = document.getElementById(id);
    if (!part || innerHTML === shown.get(id)) continue;
    // A part is not replaced under a finger, whose tap would be lost.
    if (part.matches(":active")) {
      isWhole = false;
    } else {
      shown.set(id, innerHTML);
      replace(part, innerHTML);
    }
  }
  return isWhole;
}

/**
 * Fetch `url`, which gives all the parts, every few seconds, and replace those that have changed.
 * @param {string} url @param {() => void} onAnswer
 * @param {() => boolean} isOnShow Nothing is fetched while this is false.
 */
export async function keepUpToDate(url, onAnswer, isOnShow) {
  for (;;) {
    await wait(EVERY_MS);
    if (document.hidden || !isOnShow()) continue;
    showParts((await askFor(url)) ?? "");
    onAnswer();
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
