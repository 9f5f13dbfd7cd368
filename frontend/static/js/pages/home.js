// Whoever is waiting or racing shows on the home page by itself, and a screen reader is told of one who waits.

import { drawDiagrams } from "../board/diagrams.js";
import { find, write } from "../site/dom.js";
import { followTheLists } from "../site/lists.js";
import { rankThePreviews } from "../site/previews.js";

drawDiagrams();
rankThePreviews();
followTheLists("home", "/?part", () => {
  drawDiagrams();
  rankThePreviews();
  write(find("#who-waits"), document.querySelector(".waiting .headline")?.textContent ?? "");
});

// Enter presses a form's first button, which may be far from the field. Here it presses the next one after the field.
const start = find("#start");
start.addEventListener("keydown", (event) => {
  const field = event.target;
  if (event.key !== "Enter" || event.isComposing || !(field instanceof HTMLInputElement) || field.form !== start)
    return;
  event.preventDefault();
  const controls = [...start.querySelectorAll("input, button")];
  const following = controls.slice(controls.indexOf(field));
  following.find((control) => control instanceof HTMLButtonElement)?.click();
});
