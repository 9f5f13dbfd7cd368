// Run the Copy and Share buttons, and those that share where they can and otherwise copy.
// Neither navigator.clipboard nor navigator.share exists on plain http.

import { find, onAct } from "./dom.js";
import { gettext } from "./gettext.js";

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

/** @param {HTMLElement} button */
async function copy(button) {
  const field = fieldOf(button);
  const bySelecting = () => copyBySelecting(field.value, button);
  const copied = window.isSecureContext
    ? await navigator.clipboard.writeText(field.value).then(() => true, bySelecting)
    : bySelecting();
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
 * Open the phone's share sheet. Its promise rejects when the player closes it.
 * @param {HTMLElement} button
 */
const share = (button) => navigator.share({ text: fieldOf(button).value }).catch(() => {});

export function offerSharing() {
  document.documentElement.classList.toggle("can-share", "share" in navigator);
  onAct({ copy, share, send: (button) => ("share" in navigator ? share(button) : copy(button)) });
  // A choice can decide which text there is to share.
  document.addEventListener("change", ({ target }) => {
    if (target instanceof HTMLSelectElement && target.dataset.field) fieldOf(target).value = target.value;
  });
}
