// The race at a glance: one lane for each seat.

/** @import { Game } from "../game/state.js" */
/** @import { Seat } from "../game/types.js" */
import { standings } from "../game/standings.js";
import { COLUMN_CARDS } from "../game/position.js";
import { cardsLeftLabel, headStarts, signed } from "../game/words.js";
import { find, make, tell, write } from "../site/dom.js";
import { fillWithNodes, ngettext, pgettext } from "../site/gettext.js";
import { nameElement } from "../site/names.js";

const root = find("#lanes");
/** @type {Map<string, HTMLElement>} */
const lanes = new Map();

/** @param {Game} game */
export function renderLanes(game) {
  const { state, me } = game;
  if (!state) return;
  find("#race").classList.toggle("crowded", state.seats.length > 3);
  tell(find("#head-starts"), headStarts(state));
  // A racer's lanes stay put under their finger; a spectator's are the standings.
  const seats = me ? [me, ...state.seats.filter((seat) => seat !== me)] : standings(state.seats);
  seats.forEach((seat, index) => {
    const key = `${seat.seat} ${seat.name} ${seat.guest} ${seat === me} ${state.seats.map(({ name }) => name)}`;
    const lane = lanes.get(key) ?? newLane(seat, seat === me, state.seats);
    lanes.set(key, lane);
    if (root.children[index] !== lane) root.insertBefore(lane, root.children[index] ?? null);
    const own = seat === me ? game.position() : null;
    const [left, stock] = own ? [own.left, own.stockLeft] : [seat.left, seat.stock_left];
    const away = !seat.connected && !seat.done;
    find(".fill", lane).style.scale = `${1 - left / COLUMN_CARDS} 1`;
    const [cards, rest] = [find(".cards", lane), find(".rest", lane)];
    const figure = seat.score === null ? String(left) : signed(seat.score);
    writeFigure(cards, figure, seat.done ? undefined : cardsLeftLabel(left));
    if (seat.done) writeFigure(rest, pgettext("a player's lane", "done"));
    else if (away) writeFigure(rest, pgettext("a player's lane", "away"));
    else writeFigure(rest, String(stock), stockLabel(stock));
    lane.classList.toggle("away", away);
    lane.classList.toggle("done", seat.done);
  });
  while (root.childElementCount > seats.length) root.lastElementChild?.remove();
}

/** @param {number} count */
const stockLabel = (count) => ngettext("%(count)s in stock", "%(count)s in stock", count);

/**
 * The figure and the words around it are elements of their own, so that a narrow lane can show the figure alone.
 * @param {HTMLElement} element @param {string} figure @param {string} [label] With a placeholder for the figure.
 */
function writeFigure(element, figure, label = "%(count)s") {
  if (element.dataset.label !== label) {
    element.dataset.label = label;
    const parts = fillWithNodes(label, { count: [make("b", "")] });
    element.replaceChildren(...parts.map((part) => (typeof part === "string" ? make("span", "", part) : part)));
  }
  for (const bold of element.querySelectorAll("b")) write(bold, figure);
}

/** @param {Seat} seat @param {boolean} yours @param {Seat[]} seats */
function newLane(seat, yours, seats) {
  const figure = (/** @type {string} */ className) => make("span", className);
  const parts = [
    nameElement(seat, yours, seats),
    make("span", "track", make("span", "fill")),
    figure("cards"),
    figure("rest"),
  ];
  const lane = make(yours ? "div" : "button", `lane colour-${seat.seat}`, ...parts);
  if (!yours) Object.assign(lane.dataset, { act: "enlarge", seat: seat.seat });
  return lane;
}
