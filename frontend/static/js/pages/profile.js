// On a profile, a filter applies as soon as it is changed, and keeps the focus.

import { askFor, fieldsOf } from "../site/ask.js";
import { makeChartsReadable } from "../site/charts.js";
import { find } from "../site/dom.js";

let latest = "";

/** @param {HTMLFormElement} form */
async function apply(form) {
  const figures = find("#figures");
  const query = fieldsOf(form);
  const url = `${location.pathname}?${query}`;
  latest = url;
  figures.setAttribute("aria-busy", "true");
  const html = await askFor(url);
  if (url !== latest) return;
  const fresh = new DOMParser().parseFromString(html ?? "", "text/html").querySelector("#figures");
  if (!fresh) return location.assign(url); // That page says what is wrong.
  figures.replaceWith(fresh);
  history.replaceState(null, "", url);
  makeChartsReadable();
}

makeChartsReadable();
for (const form of document.querySelectorAll("form")) {
  if (form.closest("#filters")) form.addEventListener("change", () => apply(form));
}
