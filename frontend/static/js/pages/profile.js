// On a profile, a filter applies as soon as it is changed, and keeps the focus.

import { askFor, fieldsOf } from "../site/ask.js";
import { makeChartsReadable } from "../site/charts.js";
import { find } from "../site/dom.js";

let latest = "";

/** @param {HTMLFormElement} form */
async function apply(form) {
  const query = fieldsOf(form);
  const url = `${location.pathname}?${query}`;
  latest = url;
  find("#figures").setAttribute("aria-busy", "true");
  const html = await askFor(url);
  if (url !== latest) return;
  const page = new DOMParser().parseFromString(html ?? "", "text/html");
  const fresh = page.querySelectorAll("#headline, #figures");
  if (fresh.length === 0) return location.assign(url); // That page says what is wrong.
  for (const part of fresh) find(`#${part.id}`).replaceWith(part);
  history.replaceState(null, "", url);
  makeChartsReadable();
}

makeChartsReadable();
for (const form of document.querySelectorAll("form")) {
  if (form.closest("#filters")) form.addEventListener("change", () => apply(form));
}
