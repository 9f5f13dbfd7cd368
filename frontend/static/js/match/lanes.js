// The race at a glance: one lane for each seat.

/** @import { Game } from "../game/state.js" */
/** @import { Seat } from "../game/types.js" */
import { standings } from "../game/standings.js";
import { COLUMN_CARDS } from "../game/position.js";
import { signed } from "../game/words.js";
import { find, make, write } from "../site/dom.js";
import { nameElement } from "../site/names.js";

const root = find("#lanes");
/** @type {Map<string, HTMLElement>} */
const lanes = new Map();

/** @param {Game} game */
export function renderLanes(game) {
  const { state, me } = game;
  if (!state) return;
  root.parentElement?.classList.toggle("crowded", state.seats.length > 3);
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
    write(find(".cards b", lane), seat.score === null ? String(left) : signed(seat.score));
    write(find(".cards span", lane), seat.done ? "" : " left");
    write(find(".rest b", lane), seat.done ? "done" : away ? "away" : String(stock));
    write(find(".rest span", lane), seat.done || away ? "" : " in stock");
    lane.classList.toggle("away", away);
    lane.classList.toggle("done", seat.done);
  });
  while (root.childElementCount > seats.length) root.lastElementChild?.remove();
}

/** @param {Seat} seat @param {boolean} yours @param {Seat[]} seats */
function newLane(seat, yours, seats) {
  const figure = (/** @type {string} */ className) => make("span", className, make("b", ""), make("span", ""));
  const parts = [nameElement(seat, yours, seats), make("span", "track", make("span", "fill")), figure("cards"), figure("rest")];
  const lane = make(yours ? "div" : "button", `lane colour-${seat.seat}`, ...parts);
  if (!yours) Object.assign(lane.dataset, { act: "enlarge", seat: seat.seat });
  return lane;
}
