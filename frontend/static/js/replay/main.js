// The replay page: the boards, and the controls of their timeline.

/** @import { Deal } from "../game/position.js" */
import { Frame } from "../board/frame.js";
import { follow } from "../game/position.js";
import { cardsLeft, minutes, scored } from "../game/words.js";
import { stayAwake } from "../site/awake.js";
import { embedded, find, make, write } from "../site/dom.js";
import { gettext, pgettext } from "../site/gettext.js";
import { nameElement } from "../site/names.js";
import { Timeline } from "./timeline.js";

/**
 * @typedef {{seat: number, name: string, guest: boolean, bot: boolean, ghost: boolean, yours: boolean}} Owner
 * @type {{deal: Deal, hands: (Owner & {moves: string, times: number[], score: number})[]}}
 */
const { deal, hands } = embedded("#script");
const timeline = new Timeline(hands);
const last = timeline.steps.length;
const [scrub, speed] = ["#scrub", "#speed"].map((id) => /** @type {HTMLInputElement} */ (find(id)));
const frames = hands.map((hand) => {
  const title = make("span", `title colour-${hand.seat}`, nameElement(hand, hand.yours, hands));
  return new Frame(find("#gallery").appendChild(make("div", "")), title);
});
let step = 0;
let timer = 0;

/** @param {number} to @param {boolean} playing */
function go(to, playing = false) {
  step = Math.max(0, Math.min(last, to));
  timeline.lines(step).forEach((line, index) => {
    const position = follow(deal, line);
    frames[index].board.show(position);
    frames[index].note(line === hands[index].moves ? scored(hands[index].score) : cardsLeft(position.left));
  });
  const time = minutes(timeline.time(step));
  scrub.valueAsNumber = step;
  scrub.setAttribute("aria-valuetext", gettext("Move %(step)s of %(last)s, at %(time)s", { step, last, time }));
  write(find("#time"), time);
  clearTimeout(timer);
  const pause = timeline.pause(step) / Number(speed.value);
  timer = playing && step < last ? setTimeout(() => go(step + 1, true), pause) : 0;
  stayAwake(timer !== 0);
  write(find("#play"), timer ? pgettext("replay", "Pause") : pgettext("replay", "Play"));
}

function playOrPause() {
  if (timer) go(step);
  else go(step < last ? step + 1 : 0, true);
}

/** @type {Record<string, () => void>} */
const KEYS = {
  ArrowLeft: () => go(step - 1),
  ArrowRight: () => go(step + 1),
  Home: () => go(0),
  End: () => go(last),
  " ": playOrPause,
};

scrub.max = String(last);
scrub.addEventListener("input", () => go(scrub.valueAsNumber));
find("#back").addEventListener("click", KEYS.ArrowLeft);
find("#forward").addEventListener("click", KEYS.ArrowRight);
find("#play").addEventListener("click", playOrPause);
addEventListener("keydown", (event) => {
  const { key, target } = event;
  const taken =
    target === speed || (key === " " && target instanceof HTMLButtonElement) || document.querySelector("dialog[open]");
  if (taken || event.altKey || event.metaKey || !KEYS[key]) return;
  event.preventDefault();
  KEYS[key]();
});
go(0);
