// Run the Copy and Share buttons. Neither navigator.clipboard nor navigator.share exists on plain http.

import { find, onAct } from "./dom.js";
import { gettext } from "./gettext.js";

/** @param {HTMLElement} button */
const fieldOf = (button) => /** @type {HTMLInputElement} */ (find(`#${button.dataset.field}`));

/** @param {HTMLElement} button */
async function copy(button) {
  const field = fieldOf(button);
  field.select();
  const copied = window.isSecureContext
    ? await navigator.clipboard.writeText(field.value).then(
        () => true,
        () => false,
      )
    : document.execCommand("copy");
  const label = button.dataset.label ?? button.textContent ?? "";
  button.dataset.label = label;
  button.textContent = copied ? gettext("Copied") : gettext("Selected: copy it");
  setTimeout(() => {
    button.textContent = label;
  }, 2000);
}

export function offerSharing() {
  document.documentElement.classList.toggle("can-share", "share" in navigator);
  onAct({
    copy,
    // The promise rejects when the player closes the sheet.
    share: (button) => navigator.share({ text: fieldOf(button).value }).catch(() => {}),
  });
}
