// Run the Copy and Share buttons, and those that share where they can and otherwise copy.
// Neither navigator.clipboard nor navigator.share exists on plain http.

import { wait } from "./ask.js";
import { find, make, onAct } from "./dom.js";
import { gettext } from "./gettext.js";

const WRITE_MS = 700; // Safari lets a script copy for one second after a tap.

/** @param {HTMLElement} button */
const fieldOf = (button) => /** @type {HTMLInputElement} */ (find(`#${button.dataset.field}`));

/**
 * Copy by way of a selection. The field may be out of sight, and so a box of its own holds the text for a moment.
 * @param {string} text @param {HTMLElement} button
 */
function copyBySelecting(text, button) {
  const box = Object.assign(document.createElement("textarea"), { value: text, readOnly: true });
  box.className = "unseen-text";
  button.after(box);
  box.select();
  const isCopied = document.execCommand("copy");
  box.remove();
  button.focus();
  return isCopied;
}

/**
 * Write to the clipboard, and tell whether that worked. A chat app's browser may lack it, refuse it, or never answer.
 * @param {string} text @returns {Promise<boolean>}
 */
async function isWritten(text) {
  try {
    return await Promise.race([navigator.clipboard.writeText(text).then(() => true), wait(WRITE_MS).then(() => false)]);
  } catch {
    return false;
  }
}

/** @param {HTMLElement} button */
async function copy(button) {
  const field = fieldOf(button);
  const copied = (await isWritten(field.value)) || copyBySelecting(field.value, button);
  if (!copied) {
    field.hidden = false;
    field.closest("details")?.setAttribute("open", "");
    field.select();
  }
  const label = button.dataset.label ?? button.textContent ?? "";
  button.dataset.label = label;
  button.textContent = copied ? gettext("Copied") : gettext("Selected: copy it");
  setTimeout(() => {
    button.textContent = label;
  }, 2000);
}

/**
 * Put a Copy button after a Share button, unless one for the same text is in sight. A computer's share sheet may have
 * no way to copy, and may never say that it was closed.
 * @param {HTMLElement} button
 */
function offerToCopy(button) {
  const { field } = button.dataset;
  const offered = [...document.querySelectorAll(`[data-act="copy"][data-field="${field}"]`)];
  if (offered.some((each) => each.getClientRects().length > 0)) return;
  const copier = make("button", "", gettext("Copy"));
  copier.setAttribute("type", "button");
  Object.assign(copier.dataset, { act: "copy", field });
  button.after(copier);
}

/**
 * Open the phone's share sheet, or copy if the browser refuses to. An AbortError means that the player has closed it.
 * @param {HTMLElement} button
 */
function share(button) {
  offerToCopy(button);
  navigator.share({ text: fieldOf(button).value }).catch(({ name }) => {
    if (name !== "AbortError" && name !== "InvalidStateError") copy(button);
  });
}

export function offerSharing() {
  document.documentElement.classList.toggle("can-share", "share" in navigator);
  onAct({ copy, share, send: (button) => ("share" in navigator ? share(button) : copy(button)) });
  // A choice can decide which text there is to share.
  document.addEventListener("change", ({ target }) => {
    if (target instanceof HTMLSelectElement && target.dataset.field) fieldOf(target).value = target.value;
  });
}
