// The pages for learning judge each board's question, and tick the lessons that were solved here.

import { Puzzle } from "../board/puzzle.js";
import { gettext } from "../site/gettext.js";
import { localMemory as memory } from "../site/memory.js";

const PREFIX = "solved lesson ";

function tickTheSolved() {
  for (const lesson of document.querySelectorAll("[data-lesson]")) {
    if (memory.recall(PREFIX + lesson.getAttribute("data-lesson"))) lesson.classList.add("solved");
  }
}

/**
 * Let a puzzle take a move. A right one has a slide of its own, whose run is then played.
 * @param {Element} root
 */
function ask(root) {
  const lesson = root.closest("[data-lesson]")?.getAttribute("data-lesson");
  const puzzle = new Puzzle(/** @type {HTMLElement} */ (root), (move) => {
    const solution = root.querySelector(`.slide[data-answer="${move}"]`);
    if (!(solution instanceof HTMLElement)) return puzzle.refuse(move, gettext("There is a better move. Look again."));
    puzzle.show(solution);
    puzzle.focusTheSlide();
    puzzle.play(puzzle.runFrom(move) ?? move);
    if (lesson) memory.remember(PREFIX + lesson, "yes");
    tickTheSolved();
  });
}

document.querySelectorAll(".puzzle").forEach(ask);
tickTheSolved();
addEventListener("pageshow", tickTheSolved);
