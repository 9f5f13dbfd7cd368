// Show the first three of a tournament that has ended.

/** @import { Entrant } from "../game/types.js" */
import { ordinal, signed } from "../game/words.js";
import { make } from "./dom.js";
import { timeThatDecides } from "./leaderboard.js";
import { asName, faceElement } from "./names.js";

/** @param {HTMLElement} root @param {Entrant[]} leaders */
export function showPodium(root, leaders) {
  const shown = JSON.stringify(leaders);
  if (root.dataset.shown === shown) return;
  root.dataset.shown = shown;
  root.hidden = leaders.length === 0;
  root.replaceChildren(...leaders.map(step));
}

/** @param {Entrant} entrant */
function step(entrant) {
  const { place, face, name, total } = entrant;
  const time = entrant.by_time ? [timeThatDecides(entrant)] : [];
  const figures = make("span", "step", make("b", "", ordinal(place)), ` ${signed(total)}`, ...time);
  return make("li", `place-${place}`, faceElement(face), make("b", "name", asName(name)), figures);
}
