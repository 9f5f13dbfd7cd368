// A drill asks for one move, and judges it at once.

import { Puzzle } from "../board/puzzle.js";
import { wait } from "../site/ask.js";
import { find, onAct } from "../site/dom.js";
import { sendAnswer, sendKeptAnswers, SKIP } from "../site/drill-answers.js";
import { done, setName, withTheSet } from "../site/drill-tally.js";

const LONGEST_WAIT_TO_SKIP_MS = 1500;

const root = find(".puzzle");
const key = /** @type {HTMLInputElement} */ (find('#answer [name="key"]')).value;
const puzzle = new Puzzle(root, choose);
/** @type {"open" | "answered" | "skipped"} */
let state = "open";

/**
 * Return this page's address with some parts of its query changed. One that is undefined is left out.
 * @param {Record<string, string | undefined>} changes
 */
function addressWith(changes) {
  const address = new URL(location.href);
  for (const [name, value] of Object.entries({ ...changes, set: setName })) {
    if (value === undefined) address.searchParams.delete(name);
    else address.searchParams.set(name, value);
  }
  return address.href;
}

/** @param {string} move */
const verdictOn = (move) => find(`.slide[data-answer="${move}"]`, root);

/** @param {string} move */
function choose(move) {
  if (state === "answered") puzzle.play(puzzle.runFrom(move) ?? move);
  if (state !== "open") return;
  withTheSet((set) => set.answer(done, move, verdictOn(move).classList.contains("right")));
  showTheVerdict(move);
  puzzle.focusTheSlide();
  sendAnswer(key, move);
}

/** @param {string} move */
function showTheVerdict(move) {
  state = "answered";
  puzzle.show(verdictOn(move));
  find("#skip").hidden = true;
  find("#answered").hidden = false;
  find("#next").setAttribute("href", addressWith({ ...withTheSet((set) => set.after(done)), after: key }));
}

/** Put another drill in this one's place. The skip is stored first if that is quick, since it may make a guest. */
async function skip() {
  if (state !== "open") return;
  state = "skipped";
  find("#skip").classList.add("busy");
  await Promise.race([sendAnswer(key, SKIP), wait(LONGEST_WAIT_TO_SKIP_MS)]);
  location.replace(addressWith({ key: undefined, after: key }));
}

/** Show the answer that this drill has already had in this set, if any. */
function resume() {
  const move = withTheSet((set) => set.open(done, key));
  if (move) showTheVerdict(move);
  else puzzle.focusTheBoard();
}

history.replaceState(null, "", addressWith({ key })); // Back and a reload then come to the same drill.
resume();
addEventListener("pageshow", ({ persisted }) => {
  if (persisted) resume();
});
onAct({ skip });
sendKeptAnswers();
