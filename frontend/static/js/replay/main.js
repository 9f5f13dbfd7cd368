// The replay page shows the boards, and the controls of their timeline.

/** @import { Deal } from "../game/position.js" */
/** @import { Face } from "../game/types.js" */
/** @import { TurningPoint } from "./turning-points.js" */
import { Frame } from "../board/frame.js";
import { positionAfter } from "../game/position.js";
import { cardsLeft, minutes, scored } from "../game/words.js";
import { stayAwake } from "../site/awake.js";
import { embedded, find, make, write } from "../site/dom.js";
import { gettext, pgettext } from "../site/gettext.js";
import { nameElement } from "../site/names.js";
import { Timeline } from "./timeline.js";
import { markTurningPoints, nextTurningPoint, describeTurningPoint } from "./turning-points.js";

/**
 * @typedef {{seat: number, name: string, face: Face, guest: boolean, friend: boolean, bot: boolean, ghost: boolean, yours: boolean}} Owner
 * @type {{deal: Deal, turning_points: TurningPoint[], hands: (Owner & {moves: string, times: number[], score: number})[]}}
 */
const { deal, hands, turning_points: turningPoints } = embedded("#script");
let timeline = new Timeline(hands);
const [scrub, speed] = ["#scrub", "#speed"].map((id) => /** @type {HTMLInputElement} */ (find(id)));
const frames = hands.map((hand) => {
  const title = make("span", `title colour-${hand.seat}`, nameElement(hand, hand.yours));
  return new Frame(find("#gallery").appendChild(make("div", "")), title);
});
let step = 0;
let timer = 0;

/** @param {number} to @param {boolean} playing */
function go(to, playing = false) {
  const { last } = timeline;
  step = Math.max(0, Math.min(last, to));
  timeline.lines(step).forEach((line, index) => {
    const position = positionAfter(deal, line);
    frames[index].board.show(position);
    frames[index].note(line === timeline.moves[index] ? scored(hands[index].score) : cardsLeft(position.left));
  });
  const { time, draw } = timeline.steps[step];
  const moment = timeline.isByDraw ? gettext("draw %(draw)s", { draw }) : minutes(time);
  scrub.valueAsNumber = step;
  scrub.setAttribute("aria-valuetext", gettext("Move %(step)s of %(last)s, at %(moment)s", { step, last, moment }));
  write(find("#time"), moment);
  describeTurningPoint(turningPoints, timeline, step);
  clearTimeout(timer);
  const pause = timeline.pause(step) / Number(speed.value);
  timer = playing && step < last ? setTimeout(() => go(step + 1, true), pause) : 0;
  find("#replay").toggleAttribute("data-is-over", step === last);
  stayAwake(timer !== 0);
  write(find("#play"), timer ? pgettext("replay", "Pause") : pgettext("replay", "Play"));
}

/**
 * Order the timeline by draw or by time. The first hand stays at the move where it is.
 * @param {boolean} isByDraw
 */
function layOut(isByDraw) {
  const [made] = timeline.steps[step].made;
  timeline = new Timeline(hands, isByDraw);
  scrub.max = String(timeline.last);
  markTurningPoints(turningPoints, timeline);
  go(timeline.reaching(0, made), timer !== 0);
}

function playOrPause() {
  if (timer) go(step);
  else go(step < timeline.last ? step + 1 : 0, true);
}

/** @type {Record<string, () => void>} */
const KEYS = {
  ArrowLeft: () => go(step - 1),
  ArrowRight: () => go(step + 1),
  Home: () => go(0),
  End: () => go(timeline.last),
  " ": playOrPause,
};

scrub.addEventListener("input", () => go(scrub.valueAsNumber));
find("#back").addEventListener("click", KEYS.ArrowLeft);
find("#forward").addEventListener("click", KEYS.ArrowRight);
document
  .querySelector("#next-turn")
  ?.addEventListener("click", () => go(nextTurningPoint(turningPoints, timeline, step)));
find("#play").addEventListener("click", playOrPause);
addEventListener("keydown", (event) => {
  const { key, target } = event;
  const taken =
    target === speed ||
    (key === " " && target instanceof Element && target.matches("button, [type=checkbox]")) ||
    document.querySelector("dialog[open]");
  if (taken || event.altKey || event.metaKey || !KEYS[key]) return;
  event.preventDefault();
  KEYS[key]();
});
for (const tick of document.querySelectorAll("#by-draw")) {
  tick.addEventListener("change", () => layOut(tick.matches(":checked")));
}
layOut(document.querySelector("#by-draw:checked") !== null);
if (document.querySelector("#tv") || new URLSearchParams(location.search).has("play")) go(0, true);
