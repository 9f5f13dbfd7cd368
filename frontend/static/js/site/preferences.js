// Each preference is a class on the root element, which is all that the style sheets need.

import { remember } from "./memory.js";

const root = document.documentElement;

/** @param {string} name */
export const prefers = (name) => root.classList.contains(name);

export function offerPreferences() {
  const boxes = [...document.querySelectorAll("#preferences input")].filter((box) => box instanceof HTMLInputElement);
  for (const box of boxes) {
    box.checked = prefers(box.name);
    box.addEventListener("change", () => {
      root.classList.toggle(box.name, box.checked);
      remember("localStorage", "preferences", boxes.flatMap((each) => (each.checked ? [each.name] : [])).join(" "));
    });
  }
}
