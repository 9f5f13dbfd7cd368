// The replay page shows the boards, and the controls of their timeline.

/** @import { Deal } from "../game/position.js" */
/** @import { Face } from "../game/types.js" */
/** @import { Moment } from "./moments.js" */
/** @import { TurningPoint } from "./turning-points.js" */
import { showRacers } from "../board/field.js";
import { Gallery } from "../board/gallery.js";
import { headStarts, minutes } from "../game/words.js";
import { stayAwake } from "../site/awake.js";
import { embedded, find, write, writeOrHide } from "../site/dom.js";
import { gettext, pgettext } from "../site/gettext.js";
import { captionAt } from "./caption.js";
import { momentsOf } from "./moments.js";
import { drawTheCourse, listenToTheScrubber, moveTheHandle } from "./scrubber.js";
import { Timeline } from "./timeline.js";
import { inOrder, markTurningPoints, nextTurningPoint } from "./turning-points.js";

/**
 * @typedef {{seat: number, name: string, face: Face, guest: boolean, friend: boolean, bot: boolean, ghost: boolean, yours: boolean}} Owner
 * @typedef {Owner & {moves: string, times: number[], score: number, head_start: number}} Hand
 * @type {{deal: Deal, turning_points: TurningPoint[], hands: Hand[]}}
 */
const { deal, hands, turning_points: turningPoints } = embedded("#script");
const speed = /** @type {HTMLSelectElement} */ (find("#speed"));
const gallery = new Gallery(draw);
let timeline = new Timeline(hands);
/** @type {Moment[]} */
let moments = [];
let step = 0;
let timer = 0;

function draw() {
  const racers = moments[step].hands.map((progress, index) => ({ ...hands[index], ...progress, connected: true }));
  const { frames, followed } = gallery.show(racers, moments[step].followed);
  racers.forEach(({ position }, index) => frames[index].board.show(position));
  showRacers(racers, followed);
}

/** @param {number} to @param {boolean} playing */
function go(to, playing = false) {
  const { last } = timeline;
  step = Math.max(0, Math.min(last, to));
  draw();
  const { time, draw: draws } = timeline.steps[step];
  const moment = timeline.isByDraw ? gettext("draw %(draw)s", { draw: draws }) : minutes(time);
  moveTheHandle(step, gettext("Move %(step)s of %(last)s, at %(moment)s", { step, last, moment }));
  write(find("#time"), moment);
  const ticker = find("#ticker");
  ticker.setAttribute("aria-live", playing ? "off" : "polite"); // A screen reader could not keep up with the play.
  write(ticker, captionAt(hands, moments, inOrder(turningPoints, timeline), step));
  clearTimeout(timer);
  const pause = timeline.pause(step) / Number(speed.value);
  timer = playing && step < last ? setTimeout(() => go(step + 1, true), pause) : 0;
  find("#replay").toggleAttribute("data-is-over", step === last);
  stayAwake(timer !== 0);
  find("#play").classList.toggle("playing", timer !== 0);
  find("#play").setAttribute("aria-label", timer ? pgettext("replay", "Pause") : pgettext("replay", "Play"));
}

/**
 * Order the timeline by draw or by time. The first hand stays at the move where it is.
 * @param {boolean} isByDraw
 */
function layOut(isByDraw) {
  const [made] = timeline.steps[step].made;
  timeline = new Timeline(hands, isByDraw);
  moments = momentsOf(deal, hands, timeline);
  drawTheCourse(hands.map(({ seat }, index) => ({ seat, left: moments.map((each) => each.hands[index].left) })));
  markTurningPoints(turningPoints, timeline);
  go(timeline.reaching(0, made), timer !== 0);
}

/** Go to the next turning point, and to the board on which it happened. */
function goToATurningPoint() {
  const point = nextTurningPoint(turningPoints, timeline, step);
  gallery.chosen = point.seat === moments[point.step].followed ? undefined : point.seat;
  go(point.step);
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

writeOrHide(find("#head-starts"), headStarts({ seats: hands, you: hands.find(({ yours }) => yours)?.seat ?? null }));
listenToTheScrubber(go);
find("#back").addEventListener("click", KEYS.ArrowLeft);
find("#forward").addEventListener("click", KEYS.ArrowRight);
document.querySelector("#next-turn")?.addEventListener("click", goToATurningPoint);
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
