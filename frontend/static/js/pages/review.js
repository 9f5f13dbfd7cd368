// A review steps one board through the mistakes, and then the bad luck. Each mistake is a puzzle first.

/** @import { VisiblePosition } from "../board/puzzle.js" */
import { Puzzle } from "../board/puzzle.js";
import { DRAW } from "../game/position.js";
import { embedded, enable, find, onAct, write } from "../site/dom.js";
import { gettext, joinSentences } from "../site/gettext.js";

/**
 * @typedef {object} Step
 * @property {number} at
 * @property {string} title
 * @property {VisiblePosition} position
 * @property {string} made The cards that were played from there.
 * @property {string} caption
 * @property {string} [advised] The best move. Only a mistake has this, `right` and `habit`.
 * @property {Record<string, {run: string, words: string[]}>} [right] The right runs, by their first moves.
 * @property {{code: string, name: string}} [habit]
 * @property {string} [favoured] The move that the stock favoured. Only bad luck has this.
 */

/** @param {Step[]} steps */
function review(steps) {
  const puzzle = new Puzzle(tryMove);
  const [reveal, habit] = [find("#reveal"), find("#habit")];
  let index = 0;
  /** The move whose run is set beside the one that was made. */
  let shown = "";

  /** @param {number} to */
  function go(to) {
    index = to % steps.length;
    const step = steps[index];
    shown = step.advised ?? "";
    history.replaceState(null, "", `#move-${step.at + 1}`);
    write(find("#step-title"), step.title);
    write(find('[data-act="next"]'), index + 1 < steps.length ? gettext("Next") : gettext("From the first"));
    puzzle.set(step.position, { played: step.made.at(0) ?? DRAW, advised: step.favoured });
    puzzle.say(step.caption);
    write(reveal, gettext("Show me"));
    enable(reveal, step.habit !== undefined);
    write(habit, gettext("Practise with drills"));
    habit.setAttribute("href", habit.dataset.path ?? "");
    document.querySelector('#retry [name="at"]')?.setAttribute("value", String(step.at));
    document.querySelectorAll('[data-act="step"]').forEach((button, at) => {
      button.setAttribute("aria-current", String(at === index));
    });
    puzzle.focus();
  }

  /** @param {string} move */
  function tryMove(move) {
    const { right } = steps[index];
    if (right?.[move]) {
      shown = move;
      show(gettext("Yes!"));
    } else if (right) {
      puzzle.board.refuse(move);
      puzzle.say(gettext("That is not the best. Try again."), "bad");
    }
  }

  /** @param {...string} praise */
  function show(...praise) {
    const step = steps[index];
    const better = step.right?.[shown];
    if (!step.habit || !better) return;
    puzzle.say(joinSentences(...praise, ...better.words), praise.length ? "good" : "");
    puzzle.compare([
      { title: gettext("As played"), run: step.made },
      { title: gettext("The better way"), run: better.run },
    ]);
    write(reveal, gettext("Show it again"));
    write(habit, gettext("Drills: %(habit)s", { habit: step.habit.name }));
    habit.setAttribute("href", `${habit.dataset.path}?habit=${step.habit.code}`);
    reveal.focus({ preventScroll: true });
  }

  onAct({ step: ({ dataset }) => go(Number(dataset.index)), next: () => go(index + 1), reveal: () => show() });
  const inTheAddress = steps.findIndex(({ at }) => location.hash === `#move-${at + 1}`);
  go(Math.max(0, inTheAddress));
}

if (document.querySelector("#steps")) review(embedded("#steps"));
