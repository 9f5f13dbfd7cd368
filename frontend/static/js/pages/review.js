// A review: one board, stepped through the mistakes and then the bad luck. Each mistake is a puzzle first.

/** @import { InSight } from "../board/puzzle.js" */
import { Puzzle } from "../board/puzzle.js";
import { DRAW } from "../game/position.js";
import { embedded, enable, find, onAct, write } from "../site/dom.js";
import { gettext, joinSentences } from "../site/gettext.js";

/**
 * @typedef {object} Step
 * @property {number} at
 * @property {string} title
 * @property {InSight} position
 * @property {string} made The cards that were played from there.
 * @property {string[]} words
 * @property {string} [better] Of a mistake, like the next two.
 * @property {string[]} [right]
 * @property {{code: string, name: string}} [habit]
 * @property {string} [favoured] Of bad luck.
 */

/** @param {Step[]} steps */
function review(steps) {
  const puzzle = new Puzzle(tryMove);
  const [reveal, habit] = [find("#reveal"), find("#habit")];
  let index = 0;

  /** @param {number} to */
  function go(to) {
    index = to % steps.length;
    const step = steps[index];
    write(find("#step-title"), step.title);
    puzzle.set(step.position, { played: step.made.at(0) ?? DRAW, advised: step.favoured });
    puzzle.say(step.habit ? gettext("The move in dashes was made. Can you find a better one?") : step.words[0]);
    write(reveal, gettext("Show me"));
    enable(reveal, step.habit !== undefined);
    write(habit, gettext("Practise with drills"));
    habit.setAttribute("href", habit.dataset.path ?? "");
    document.querySelector('#retry [name="at"]')?.setAttribute("value", String(step.at));
    document.querySelectorAll('[data-act="step"]').forEach((button, at) => {
      button.setAttribute("aria-current", String(at === index));
    });
  }

  /** @param {string} move */
  function tryMove(move) {
    const { right } = steps[index];
    if (right?.includes(move)) return show(gettext("Yes!"));
    if (!right) return;
    puzzle.board.refuse(move);
    puzzle.say(gettext("That is not the one. Try again."), "bad");
  }

  /** @param {...string} praise */
  function show(...praise) {
    const step = steps[index];
    if (!step.habit) return;
    puzzle.say(joinSentences(...praise, ...step.words), praise.length ? "good" : "");
    puzzle.compare([
      { title: gettext("As played"), run: step.made },
      { title: gettext("The better way"), run: step.better ?? "" },
    ]);
    write(reveal, gettext("Show it again"));
    write(habit, gettext("Drills: %(habit)s", { habit: step.habit.name }));
    habit.setAttribute("href", `${habit.dataset.path}?habit=${step.habit.code}`);
    reveal.focus({ preventScroll: true });
  }

  /** @param {number} to */
  function choose(to) {
    go(to);
    puzzle.focus();
  }

  onAct({ step: ({ dataset }) => choose(Number(dataset.index)), next: () => choose(index + 1), reveal: () => show() });
  go(0);
}

if (document.querySelector("#steps")) review(embedded("#steps"));
