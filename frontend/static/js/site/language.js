// Change the language through the server, since Safari keeps a cookie that a script sets for only a week.

import { post } from "./ask.js";
import { find, write } from "./dom.js";
import { gettext } from "./gettext.js";

/**
 * Send the form of languages in the background. The page is left only once the server has answered, since it may be a
 * table that is being played offline.
 */
export function offerLanguages() {
  const form = document.querySelector("#language");
  if (!(form instanceof HTMLFormElement)) return;
  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    const button = event.submitter;
    if (!(button instanceof HTMLButtonElement)) return;
    const { status } = await post(form.action, { language: button.value });
    button.classList.remove("sent");
    if (status !== 204) write(find("#language-fault"), gettext("The language cannot be changed just now. Try again."));
    else if (form.dataset.back) location.assign(form.dataset.back);
    else location.reload();
  });
}
