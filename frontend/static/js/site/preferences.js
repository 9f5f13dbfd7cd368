// Each preference is a class on the root element, which is all that the style sheets need.

import { recall, remember } from "./memory.js";

const KEY = "preferences";
const root = document.documentElement;

/** @param {string} name */
export const prefers = (name) => root.classList.contains(name);

export function offerPreferences() {
  const boxes = [...document.querySelectorAll('#preferences input, input[name="muted"]')].filter(
    (box) => box instanceof HTMLInputElement,
  );

  /** @param {Set<string>} names */
  function apply(names) {
    for (const box of boxes) {
      box.checked = names.has(box.name);
      root.classList.toggle(box.name, box.checked);
    }
  }

  // Storage is read each time, since another tab may have changed it. If it is blocked, the page's own classes stand.
  const stored = () =>
    new Set(recall("localStorage", KEY)?.split(" ") ?? boxes.map(({ name }) => name).filter(prefers));

  for (const box of boxes) {
    box.addEventListener("change", () => {
      const names = stored();
      if (box.checked) names.add(box.name);
      else names.delete(box.name);
      remember("localStorage", KEY, [...names].join(" "));
      apply(names);
    });
  }
  addEventListener("storage", ({ key }) => {
    if (key === KEY) apply(stored());
  });
  addEventListener("pageshow", () => apply(stored()));
  apply(stored());
}
