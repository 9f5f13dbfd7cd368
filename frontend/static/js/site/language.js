// Change the language through the server, since Safari keeps a cookie that a script sets for only a week.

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
    // The token comes from the cookie, since a sign-in in another tab would have outdated the page's own.
    const token = /(?:^|; )csrftoken=(\w+)/.exec(document.cookie)?.[1] ?? "";
    const body = new URLSearchParams({ language: button.value, csrfmiddlewaretoken: token });
    const request = { method: "POST", body, headers: { Accept: "application/json" } };
    const answer = await fetch(form.action, request).catch(() => null);
    button.classList.remove("sent");
    if (!answer?.ok) write(find("#language-fault"), gettext("The language cannot be changed just now. Try again."));
    else if (form.dataset.back) location.assign(form.dataset.back);
    else location.reload();
  });
}
