// Post a lobby's new terms in the background, so that its socket stays open and a mistake is shown where it was made.
// The socket announces terms that were saved, and the page then loads again.

import { fieldsOf, post } from "../site/ask.js";
import { find, make } from "../site/dom.js";
import { gettext } from "../site/gettext.js";

/** @param {HTMLFormElement} form @param {string[]} mistakes */
function showMistakes(form, mistakes) {
  find("[data-mistakes]", form).replaceChildren(...mistakes.map((mistake) => make("p", "errorlist", mistake)));
}

/**
 * Take from the page that refused a form its fields, if the form shows any, and what it says is wrong.
 * @param {HTMLFormElement} form @param {string} html
 */
function showRefusal(form, html) {
  const page = new DOMParser().parseFromString(html, "text/html");
  const [fields, refused] = [form, page].map((within) => within.querySelector(".fields"));
  if (fields && refused) fields.replaceWith(refused);
  const reasons = page.querySelectorAll(refused ? "main .errorlist" : "main p");
  const mistakes = [...reasons].map((reason) => reason.textContent?.trim() ?? "");
  const isUnexplained = !refused && mistakes.length === 0;
  showMistakes(form, isUnexplained ? [gettext("That was not saved. Try again.")] : mistakes);
  const invalid = form.querySelector('[aria-invalid="true"]');
  if (invalid instanceof HTMLElement) invalid.focus();
  else find("[data-mistakes]", form).scrollIntoView({ block: "nearest" });
}

/** @param {HTMLFormElement} form @param {HTMLButtonElement} button */
async function save(form, button) {
  const fields = Object.fromEntries(fieldsOf(form));
  if (button.name) fields[button.name] = button.value;
  showMistakes(form, []);
  const { status, text } = await post(form.action, fields);
  if (status === 200) return;
  button.classList.remove("sent");
  showRefusal(form, text);
}

/**
 * Put a dialog's fields back as the page first had them, whenever it closes.
 * @param {HTMLFormElement} form
 */
function forgetEditsOnClosing(form) {
  const unedited = form.querySelector(".fields")?.cloneNode(true);
  form.closest("dialog")?.addEventListener("close", () => {
    if (unedited) find(".fields", form).replaceWith(unedited.cloneNode(true));
    form.reset();
    showMistakes(form, []);
  });
}

export function postTermsInTheBackground() {
  for (const form of document.querySelectorAll("form[data-terms]")) {
    if (!(form instanceof HTMLFormElement)) continue;
    forgetEditsOnClosing(form);
    form.addEventListener("submit", (event) => {
      const button = event.submitter;
      if (!(button instanceof HTMLButtonElement) || button.formMethod === "dialog") return;
      event.preventDefault();
      // The difficulty that is on already would only deal again, and take back everyone's Ready.
      if (button.getAttribute("aria-pressed") === "true") event.stopPropagation();
      else save(form, button);
    });
  }
}
