// The pages for learning draw their diagrams, judge each lesson's question, and tick the lessons that were solved here.

import { drawDiagrams } from "../board/diagrams.js";
import { Puzzle } from "../board/puzzle.js";
import { find } from "../site/dom.js";
import { gettext } from "../site/gettext.js";
import { localMemory as memory } from "../site/memory.js";

const PREFIX = "solved lesson ";

function tickTheSolved() {
  for (const lesson of document.querySelectorAll("[data-lesson]")) {
    if (memory.recall(PREFIX + lesson.getAttribute("data-lesson"))) lesson.classList.add("solved");
  }
}

/** @param {Element} lesson */
function ask(lesson) {
  const solution = find(".slide[data-answer]", lesson);
  const puzzle = new Puzzle(find(".puzzle", lesson), (move) => {
    if (solution.classList.contains("shown")) return puzzle.play(puzzle.runFrom(move) ?? move);
    if (move !== solution.dataset.answer) return puzzle.refuse(move, gettext("There is a better move. Look again."));
    puzzle.show(solution);
    puzzle.focusTheSlide();
    memory.remember(PREFIX + lesson.getAttribute("data-lesson"), "yes");
    tickTheSolved();
  });
}

drawDiagrams();
document.querySelectorAll(".lesson").forEach(ask);
tickTheSolved();
addEventListener("pageshow", tickTheSolved);
