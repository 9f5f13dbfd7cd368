// Each preference is a class on the root element, which is all that the style sheets need. The browser's storage
// shares them between tabs and with the offline table. The server keeps them, since Safari erases that storage.

import { post } from "./ask.js";
import { forget, recall, remember } from "./memory.js";

const KEY = "preferences";
const UNSAVED = "unsaved preferences";
const root = document.documentElement;
const boxes = [...document.querySelectorAll('#preferences input, input[name="muted"]')].filter(
  (box) => box instanceof HTMLInputElement,
);
// The last has no box, since the table's switch sets it.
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

let saving = Promise.resolve();

/** Send the preferences to the server, one request at a time. If that fails, the next page tries again. */
function save() {
  remember("localStorage", UNSAVED, "yes");
  saving = saving.then(async () => {
    const on = [...stored()].join(" ");
    const isSaved = (await post("/preferences/", { on })).status === 204;
    if (isSaved && on === [...stored()].join(" ")) forget("localStorage", UNSAVED);
  });
}

/** @param {string} name @param {boolean} isOn */
export function setPreference(name, isOn) {
  const names = stored();
  if (isOn) names.add(name);
  else names.delete(name);
  remember("localStorage", KEY, [...names].join(" "));
  apply(names);
  save();
}

export function offerPreferences() {
  for (const box of boxes) box.addEventListener("change", () => setPreference(box.name, box.checked));
  addEventListener("storage", ({ key }) => {
    if (key === KEY) apply(stored());
  });
  addEventListener("pageshow", () => apply(stored()));
  apply(stored());
  const isUnknownToTheServer = !root.hasAttribute("data-preferences") && NAMES.some(prefers);
  if (root.dataset.visitor && (isUnknownToTheServer || recall("localStorage", UNSAVED))) save();
}
