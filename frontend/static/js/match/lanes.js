// The lanes show the race at a glance. A racer's keep their places, and a spectator's have the likeliest winner first.

/** @import { Game } from "../game/state.js" */
/** @import { Tournament } from "../game/tournament.js" */
/** @import { Seat, State } from "../game/types.js" */
import { standings } from "../game/standings.js";
import { COLUMN_CARDS } from "../game/position.js";
import { cardsLeftLabel, headStarts, ordinal, signed, totalsSoFar } from "../game/words.js";
import { find, icon, make, writeOrHide, write } from "../site/dom.js";
import { fillWithNodes, gettext, joinSentences, ngettext, pgettext } from "../site/gettext.js";
import { entrantName } from "../site/leaderboard.js";
import { nameElement } from "../site/names.js";

const root = find("#lanes");
/** @type {Map<string, HTMLElement>} */
const lanes = new Map();
const NEIGHBOURS = 3;
const WORDY_EMS = 17; // A narrower lane has room for its figures alone.
const CROWDED_WORDY_EMS = 21;

new ResizeObserver(() => {
  const lane = root.firstElementChild;
  const ems = root.closest(".crowded") ? CROWDED_WORDY_EMS : WORDY_EMS;
  const isNarrow = lane && lane.clientWidth < ems * parseFloat(getComputedStyle(lane).fontSize);
  requestAnimationFrame(() => find("#race").classList.toggle("narrow-lanes", Boolean(isNarrow)));
}).observe(root);

/**
 * Show a lane for each seat of `state`, which is the state as it is shown. `percents` has the likeliest winner first,
 * or is empty.
 * @param {State} state @param {Map<Seat, number>} percents @param {Seat | undefined} leader
 */
export function renderLanes(state, percents, leader) {
  find("#race").classList.toggle("crowded", state.seats.length > 3);
  find("#race").classList.toggle("alone", state.seats.length === 1);
  writeOrHide(find("#head-starts"), joinSentences(totalsSoFar(state), headStarts(state)).trim());
  const isRacer = state.you !== null;
  const byChance = percents.size ? [...percents.keys()] : standings(state);
  const inOrder = isRacer
    ? [...state.seats].sort((a, b) => Number(b.seat === state.you) - Number(a.seat === state.you))
    : byChance;
  root.classList.toggle("own", isRacer);
  inOrder.forEach((seat, index) => {
    const key = `${seat.seat} ${seat.name} ${seat.guest} ${seat.bot} ${seat.face.back} ${seat.seat === state.you}`;
    const lane = lanes.get(key) ?? newLane(seat, seat.seat === state.you);
    lanes.set(key, lane);
    moveLane(lane, index);
    fill(lane, seat, percents.get(seat));
    lane.classList.toggle("leads", seat === leader);
  });
  while (root.childElementCount > state.seats.length) root.lastElementChild?.remove();
}

/**
 * Show lanes for an entrant and their neighbours in a tournament, with each one's place instead of a chance.
 * @param {Game} game @param {Tournament} tournament
 */
export function renderNeighbours(game, { standings: { rows, you, entrants } }) {
  find("#race").classList.toggle("alone", entrants === 1);
  const own = rows.findIndex(({ id }) => id === you);
  const first = Math.max(0, Math.min(own - 1, rows.length - NEIGHBOURS));
  const shown = rows.slice(first, first + NEIGHBOURS);
  shown.forEach((row, index) => {
    const yours = row.id === you;
    const key = `${row.id} ${row.name}`;
    const lane = lanes.get(key) ?? blankLane("div", yours ? 0 : 1, entrantName(row, yours));
    lanes.set(key, lane);
    moveLane(lane, index);
    const position = yours ? game.position() : null;
    const { left, stockLeft } = position ?? { left: row.left, stockLeft: row.stock_left };
    const score = row.done ? left || -stockLeft : null;
    fill(lane, { left, stock_left: stockLeft, score, done: row.done, connected: yours || !row.away }, undefined);
    writeFigure(find(".chance", lane), ordinal(row.place));
  });
  while (root.childElementCount > shown.length) root.lastElementChild?.remove();
}

/**
 * Put a lane at an index. It keeps the focus, which a browser drops from an element that is moved.
 * @param {HTMLElement} lane @param {number} index
 */
function moveLane(lane, index) {
  if (root.children[index] === lane) return;
  const hasFocus = document.activeElement === lane;
  root.insertBefore(lane, root.children[index] ?? null);
  if (hasFocus) lane.focus({ preventScroll: true });
}

/**
 * @param {HTMLElement} lane
 * @param {Pick<Seat, "left" | "stock_left" | "score" | "done" | "connected">} seat
 * @param {number | undefined} percent
 */
function fill(lane, { left, stock_left, score, done, connected }, percent) {
  const [chance, cards, rest] = [".chance", ".cards", ".rest"].map((part) => find(part, lane));
  const away = !connected && !done;
  find(".fill", lane).style.translate = `${(-100 * left) / COLUMN_CARDS}%`;
  if (percent === undefined) writeFigure(chance, "");
  else writeFigure(chance, gettext("%(share)s%", { share: percent }), gettext("%(count)s to win"));
  if (score !== null && score <= 0) writeFigure(cards, signed(score));
  else writeFigure(cards, String(left), cardsLeftLabel(left));
  if (done) writeFigure(rest, pgettext("a player's lane", "done"));
  else if (away) writeFigure(rest, pgettext("a player's lane", "away"));
  else writeFigure(rest, String(stock_left), ngettext("%(count)s to draw", "%(count)s to draw", stock_left));
  lane.classList.toggle("away", away);
  lane.classList.toggle("done", done);
}

/**
 * Write a figure into a label that has a placeholder for it. The figure and the words around it are elements of their
 * own, so that a narrow lane can show the figure alone.
 * @param {HTMLElement} element @param {string} figure @param {string} [label]
 */
function writeFigure(element, figure, label = "%(count)s") {
  if (element.dataset.label !== label) {
    element.dataset.label = label;
    const parts = fillWithNodes(label, { count: [make("b", "")] });
    element.replaceChildren(...parts.map((part) => (typeof part === "string" ? make("span", "", part) : part)));
  }
  for (const bold of element.querySelectorAll("b")) write(bold, figure);
}

/** @param {Seat} seat @param {boolean} yours */
function newLane(seat, yours) {
  const lane = blankLane(yours ? "div" : "button", seat.seat, nameElement(seat, yours));
  if (!yours) Object.assign(lane.dataset, { act: "enlarge", seat: seat.seat });
  return lane;
}

/** @param {string} tag @param {number} colour @param {HTMLElement} name */
function blankLane(tag, colour, name) {
  const figures = ["chance", "cards", "rest"].map((className) => make("span", className));
  const leads = make("span", "lead-mark", icon("flag", "icon"), make("span", "unseen-text", gettext("leads")));
  return make(tag, `lane colour-${colour}`, name, make("span", "track", make("span", "fill")), leads, ...figures);
}
