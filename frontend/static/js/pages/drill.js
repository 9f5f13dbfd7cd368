// A drill asks for one move, and judges it at once.

/** @import { VisiblePosition } from "../board/puzzle.js" */
import { Puzzle } from "../board/puzzle.js";
import { embedded, enable, find, onAct, write } from "../site/dom.js";
import { sendAnswer, sendKeptAnswers } from "../site/drill-answers.js";
import { gettext, joinSentences } from "../site/gettext.js";

/**
 * @typedef {{is_right: boolean, worse: string, better: string, words: string[]}} Answer The two runs show the reason.
 * @type {{position: VisiblePosition, answers: Record<string, Answer>}}
 */
const { position, answers } = embedded("#drill");
const key = /** @type {HTMLInputElement} */ (find('#answer [name="key"]')).value;
const puzzle = new Puzzle(choose);
/** @type {Answer | undefined} */
let given;

/** @param {string} move */
function choose(move) {
  given = answers[move];
  const verdict = given.is_right ? gettext("Right!") : gettext("Not the best.");
  const promise = given.is_right ? [] : [gettext("This one will come back.")];
  puzzle.say(joinSentences(verdict, ...given.words, ...promise), given.is_right ? "good" : "bad");
  show();
  enable(find("#again"), true);
  write(find("#next"), gettext("Next drill"));
  find("#next").classList.add("primary");
  find("#next").focus({ preventScroll: true });
  if (given.is_right) find("#next").setAttribute("href", find("#next").dataset.ifRight ?? "");
  sendAnswer(key, move);
}

function show() {
  if (!given) return;
  puzzle.compare([
    { title: given.is_right ? gettext("The worse way") : gettext("Your way"), run: given.worse },
    { title: given.is_right ? gettext("Yours, the better") : gettext("The better way"), run: given.better },
  ]);
}

/** Put the drill's key in the address, so that Back and a reload come to the same drill. */
function keepInTheAddress() {
  const address = new URL(location.href);
  address.searchParams.set("key", key);
  history.replaceState(null, "", address);
}

keepInTheAddress();
sendKeptAnswers();
onAct({ again: show });
puzzle.set(position);
puzzle.say(gettext("What is the best move? Tap a column, or the stock to draw."));
puzzle.focus();
