// A page that is open across an upgrade reloads itself, at a moment when nothing can be lost.

import { recall, remember } from "./memory.js";

const RELOADED_FOR = "reloaded for";
const EVERY_MS = 1000;
const OUTDATED = "outdated";

/** Tell whether the visitor has typed or chosen something in a form, or has sent one that is yet to be answered. */
const hasAFormInHand = () => document.querySelector("form[data-edited], .sent, dialog[open]") !== null;

/**
 * Note the version that the site has just answered with. Each of a page's bundles may call this.
 * @param {string | null} version
 */
export function noteVersion(version) {
  if (version && version !== document.documentElement.dataset.version) {
    dispatchEvent(new CustomEvent(OUTDATED, { detail: version }));
  }
}

/**
 * Put the reload off for as long as a test holds.
 * @param {() => boolean} isBusy
 */
export function holdReloadWhile(isBusy) {
  addEventListener("reloading", (event) => {
    if (isBusy()) event.preventDefault();
  });
}

/** Tell whether nothing would be lost by a reload now. Reloading the answer to a form would send the form again. */
export function isSafeToReload() {
  if (!navigator.onLine || document.documentElement.hasAttribute("data-answers-a-form")) return false;
  return !hasAFormInHand() && dispatchEvent(new Event("reloading", { cancelable: true }));
}

export function reloadAfterAnUpgrade() {
  document.addEventListener("input", ({ target }) => {
    const form = target instanceof Element ? target.closest('form:not([method="dialog"])') : null;
    form?.setAttribute("data-edited", "");
  });
  let timer = 0;
  addEventListener(OUTDATED, (event) => {
    // While several machines are being upgraded their versions differ, and the page must not reload again and again.
    const wanted = `${/** @type {CustomEvent<string>} */ (event).detail} ${location.pathname}`;
    if (timer || recall("sessionStorage", RELOADED_FOR) === wanted) return;
    timer = setInterval(() => {
      if (!isSafeToReload()) return;
      clearInterval(timer);
      remember("sessionStorage", RELOADED_FOR, wanted);
      location.reload();
    }, EVERY_MS);
  });
}
