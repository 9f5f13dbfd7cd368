// A run is counted between the columns and the waste, where the eye is. It grows with each card, and bursts now and then.

/** @import { Position } from "../game/position.js" */
import { pop, sparkle } from "../board/animate.js";
import { find, make, write } from "../site/dom.js";
import { fillWithNodes, gettext } from "../site/gettext.js";
import { chime, chimeRun } from "./sound.js";

const SHOWN_FROM = 3;
const BURST_EVERY = 5;

const counter = find("#run");
const figure = make("b", "");
const words = fillWithNodes(gettext("%(count)s in a row"), { count: [figure] });
counter.append(...words.map((part) => (typeof part === "string" ? make("span", "", part) : part)));

/** @param {Position | null} position */
export function renderRun(position) {
  const run = position?.run ?? 0;
  const isShown = run >= SHOWN_FROM && position?.left !== 0;
  counter.toggleAttribute("hidden", !isShown);
  find("#cleared").toggleAttribute("hidden", position?.left !== 0);
  find("#own").classList.toggle("cleared", position?.left === 0);
  if (!isShown || figure.textContent === String(run)) return;
  write(figure, String(run));
  counter.dataset.heat = String(Math.min(3, Math.floor(run / BURST_EVERY)));
  pop(figure);
}

/**
 * Answer a card that has just been played as the so-manyth of its run.
 * @param {number} run
 */
export function cheerRun(run) {
  if (run % BURST_EVERY) return chimeRun(run);
  chime("burst");
  sparkle(find("#own .middle"), Math.min(3, run / BURST_EVERY) * 4 + 2);
}
