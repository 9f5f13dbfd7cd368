// The field is the list of lanes above or beside a board, on a table and in a replay.

/** @import { Figures } from "./lane.js" */
/** @import { Seat } from "../game/types.js" */
import { find } from "../site/dom.js";
import { nameElement } from "../site/names.js";
import { Lane } from "./lane.js";

/** @typedef {Pick<Seat, "seat" | "name" | "face" | "guest" | "bot" | "ghost"> & Figures & {yours: boolean}} Racer */

const WORDY_EMS = 17; // A narrower lane has room for its figures alone.
const CROWDED_WORDY_EMS = 21;
const [root, race] = [find("#lanes"), find("#race")];
/** @type {Map<string, Lane>} */
const lanes = new Map();

new ResizeObserver(() => {
  const lane = root.firstElementChild;
  const ems = root.closest(".crowded") ? CROWDED_WORDY_EMS : WORDY_EMS;
  const isNarrow = lane && lane.clientWidth < ems * parseFloat(getComputedStyle(lane).fontSize);
  requestAnimationFrame(() => race.classList.toggle("narrow-lanes", Boolean(isNarrow)));
}).observe(root);

/**
 * Return a text that changes whenever a racer's name has to be drawn again.
 * @param {Racer} racer
 */
export const lookOf = ({ seat, name, guest, bot, face, yours }) => [seat, name, guest, bot, face.back, yours].join();

/**
 * Show a lane for each racer. For one who plays, a tap on a rival's enlarges their board. For one who watches,
 * `followed` is the seat whose board is up, and a tap on any lane follows it.
 * @param {Racer[]} racers @param {number} [followed]
 */
export function showRacers(racers, followed) {
  const act = followed === undefined ? "enlarge" : "follow";
  const shown = racers.map((racer) => {
    const isButton = racers.length > 1 && (act === "follow" || !racer.yours);
    const lane = laneFor(`${lookOf(racer)} ${isButton} ${act}`, () => {
      const made = new Lane(isButton ? "button" : "div", racer.seat, nameElement(racer, racer.yours));
      if (isButton) Object.assign(made.root.dataset, { act, seat: racer.seat });
      return made;
    });
    lane.show(racer);
    if (isButton && act === "follow") lane.root.setAttribute("aria-current", String(racer.seat === followed));
    return lane;
  });
  arrange(shown);
}

/**
 * Return the lane that has this key, and make it if there is none.
 * @param {string} key @param {() => Lane} makeIt
 */
export function laneFor(key, makeIt) {
  const lane = lanes.get(key) ?? makeIt();
  lanes.set(key, lane);
  return lane;
}

/**
 * Put these lanes in the field, in this order. One that is moved keeps the focus, which a browser would drop.
 * @param {Lane[]} shown
 */
export function arrange(shown) {
  race.classList.toggle("crowded", shown.length > 3);
  race.classList.toggle("alone", shown.length === 1);
  shown.forEach(({ root: lane }, index) => {
    if (root.children[index] === lane) return;
    const hasFocus = document.activeElement === lane;
    root.insertBefore(lane, root.children[index] ?? null);
    if (hasFocus) lane.focus({ preventScroll: true });
  });
  while (root.childElementCount > shown.length) root.lastElementChild?.remove();
}
