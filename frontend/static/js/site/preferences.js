// Each preference is a class on the root element, which is all that the style sheets need. The browser's storage
// shares them between tabs and with the offline table. The server keeps them, since Safari erases that storage.

import { post } from "./ask.js";
import { onAct, write } from "./dom.js";
import { forget, recall, remember } from "./memory.js";

const KEY = "preferences";
const UNSAVED = "unsaved preferences";
const root = document.documentElement;
const boxes = [...document.querySelectorAll('#preferences input, input[name="muted"]')].filter(
  (box) => box instanceof HTMLInputElement,
);
/** @param {HTMLInputElement} box */
const preferenceOf = (box) => (box.type === "radio" ? box.value : box.name);
// The last has no box, since the table's switch sets it.
const NAMES = [...boxes.map(preferenceOf), "tournament-sound"];

/**
 * Return a preference with those that it rules out, such as the other cloths. The first is the default.
 * @param {string} name
 */
function choicesWith(name) {
  const group = boxes.find((box) => box.type === "radio" && box.value === name)?.name;
  return group ? boxes.filter((box) => box.name === group).map(preferenceOf) : [name];
}

/** @param {string} name */
export const prefers = (name) => root.classList.contains(name);

// Storage is read each time, since another tab may have changed it. If it is blocked, the page's own classes stand.
const stored = () => new Set(recall("localStorage", KEY)?.split(" ") ?? NAMES.filter(prefers));

/** @param {Set<string>} names */
function apply(names) {
  for (const name of NAMES) root.classList.toggle(name, names.has(name));
  for (const box of boxes) {
    const choices = choicesWith(preferenceOf(box));
    const chosen = choices.find((name) => names.has(name)) ?? (box.type === "radio" ? choices[0] : null);
    box.checked = preferenceOf(box) === chosen;
  }
  dispatchEvent(new Event("preferences"));
}

/** Return the names of the preferences that were changed in this browser, and that the server has yet to store. */
function unsaved() {
  const names = recall("localStorage", UNSAVED);
  // Version 0.3 noted only that there was such a change.
  return names === "yes" ? NAMES : (names?.split(" ") ?? []);
}

/** @param {string[]} names */
function noteUnsaved(names) {
  if (names.length > 0) remember("localStorage", UNSAVED, [...new Set(names)].join(" "));
  else forget("localStorage", UNSAVED);
}

let saving = Promise.resolve();

/**
 * Send the changed preferences to the server, one request at a time. If that fails, the next page tries again.
 * The others are not sent, since another device may have set them after this page was made.
 * @param {string[]} changed
 */
function save(changed) {
  noteUnsaved([...unsaved(), ...changed]);
  saving = saving.then(async () => {
    const names = [...new Set([...unsaved(), ...changed])];
    const on = stored();
    const { status } = await post("/preferences/", {
      turn_on: names.filter((name) => on.has(name)).join(" "),
      turn_off: names.filter((name) => !on.has(name)).join(" "),
    });
    if (status !== 204) return;
    const saved = names.filter((name) => on.has(name) === stored().has(name));
    noteUnsaved(unsaved().filter((name) => !saved.includes(name)));
  });
}

/** @param {string} name @param {boolean} isOn */
export function setPreference(name, isOn) {
  const names = stored();
  for (const choice of choicesWith(name)) names.delete(choice);
  if (isOn) names.add(name);
  remember("localStorage", KEY, [...names].join(" "));
  apply(names);
  save(choicesWith(name));
}

/**
 * Choose a prize that has been won since the page was written, and whose swatch is therefore still hidden.
 * @param {HTMLElement} button
 */
function useThePrize(button) {
  const { preference = "", done = "" } = button.dataset;
  document.querySelector(`#preferences input[value="${preference}"]`)?.closest("label")?.removeAttribute("hidden");
  setPreference(preference, true);
  write(button, done);
}

export function offerPreferences() {
  onAct({ prefer: useThePrize });
  for (const box of boxes) box.addEventListener("change", () => setPreference(preferenceOf(box), box.checked));
  addEventListener("storage", ({ key }) => {
    if (key === KEY) apply(stored());
  });
  addEventListener("pageshow", () => apply(stored()));
  apply(stored());
  const unknownToTheServer = root.hasAttribute("data-preferences") ? [] : NAMES.filter(prefers);
  if (root.dataset.visitor && (unknownToTheServer.length > 0 || unsaved().length > 0)) save(unknownToTheServer);
}
