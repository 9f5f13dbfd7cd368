// Each preference is a class on the root element, which is all that the style sheets need.

import { recall, remember } from "./memory.js";

const KEY = "preferences";
const root = document.documentElement;
const boxes = [...document.querySelectorAll('#preferences input, input[name="muted"]')].filter(
  (box) => box instanceof HTMLInputElement,
);
// The table's switch sets this one, which has no box.
const NAMES = [...boxes.map(({ name }) => name), "tournament-sound"];

/** @param {string} name */
export const prefers = (name) => root.classList.contains(name);

// Storage is read each time, since another tab may have changed it. If it is blocked, the page's own classes stand.
const stored = () => new Set(recall("localStorage", KEY)?.split(" ") ?? NAMES.filter(prefers));

/** @param {Set<string>} names */
function apply(names) {
  for (const name of NAMES) root.classList.toggle(name, names.has(name));
  for (const box of boxes) box.checked = names.has(box.name);
  dispatchEvent(new Event("preferences"));
}

/** @param {string} name @param {boolean} isOn */
export function setPreference(name, isOn) {
  const names = stored();
  if (isOn) names.add(name);
  else names.delete(name);
  remember("localStorage", KEY, [...names].join(" "));
  apply(names);
}

export function offerPreferences() {
  for (const box of boxes) box.addEventListener("change", () => setPreference(box.name, box.checked));
  addEventListener("storage", ({ key }) => {
    if (key === KEY) apply(stored());
  });
  addEventListener("pageshow", () => apply(stored()));
  apply(stored());
}
