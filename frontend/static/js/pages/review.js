// A review steps one board through the moments of a hand.

import { celebrate } from "../board/animate.js";
import { Puzzle } from "../board/puzzle.js";
import { find, onAct } from "../site/dom.js";
import { gettext } from "../site/gettext.js";

const root = find(".puzzle");
const slides = [...root.querySelectorAll(".slide")].filter((slide) => slide instanceof HTMLElement);
const puzzle = new Puzzle(root, tryMove);
let index = 0;

/** @param {number} to */
function go(to) {
  index = to % slides.length;
  const { at = "", type, name } = slides[index].dataset;
  puzzle.show(slides[index]);
  history.replaceState(null, "", `#${name}`);
  root.querySelector('[name="at"]')?.setAttribute("value", at);
  root.dataset.type = type;
  document.querySelectorAll('[data-act="moment"]').forEach((button, each) => {
    button.setAttribute("aria-current", String(each === index));
  });
}

/**
 * Play the run that a move begins, if the review knows it, or else the move alone.
 * @param {string} move
 */
function tryMove(move) {
  const asGood = JSON.parse(slides[index].dataset.asGood ?? "{}")[move];
  puzzle.play(asGood ?? puzzle.runFrom(move) ?? move);
  puzzle.notice(asGood ? gettext("That is just as good.") : "");
}

onAct({
  next() {
    go(index + 1);
    puzzle.focusTheSlide();
  },
  moment({ dataset }) {
    go(Number(dataset.index));
    puzzle.focusTheSlide();
    puzzle.bringIntoView();
  },
});

const inTheAddress = slides.findIndex(({ dataset }) => location.hash === `#${dataset.name}`);
if (inTheAddress >= 0) go(inTheAddress);
else if (root.classList.contains("own-clear")) celebrate(document.body);
