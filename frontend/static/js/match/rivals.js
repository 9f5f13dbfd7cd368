// Other people's boards: one at a glance beside your own, all of them side by side, or one enlarged.

/** @import { Position } from "../game/position.js" */
/** @import { Game } from "../game/state.js" */
/** @import { Seat } from "../game/types.js" */
import { Frame } from "../board/frame.js";
import { STOCK_CARDS } from "../game/position.js";
import { cardsLeft, scored } from "../game/words.js";
import { find, findDialog, make } from "../site/dom.js";
import { gettext, ngettext } from "../site/gettext.js";
import { nameElement } from "../site/names.js";

class SeatFrame extends Frame {
  /** @type {string | undefined} */
  #named;

  /** @param {HTMLElement} root */
  constructor(root) {
    super(root, make(root.closest("dialog") ? "span" : "button", "title"));
    this.title.dataset.act = "enlarge";
  }

  /** @param {Game} game @param {Seat} seat */
  show(game, seat) {
    const named = `${seat.seat} ${seat.name} ${seat.guest}`;
    if (named !== this.#named) {
      this.#named = named;
      this.title.replaceChildren(nameElement(seat, seat === game.me, game.state?.seats ?? []));
      this.title.className = `title colour-${seat.seat}`;
      this.title.dataset.seat = String(seat.seat);
    }
    const position = game.position(seat);
    this.board.show(position);
    const progress = seat.score === null ? cardsLeft(seat.left) : scored(seat.score);
    const hidden = whatIsHidden(game, seat, position);
    this.note(hidden ? `${progress} · ${hidden}` : progress);
  }
}

/** @param {Game} game @param {Seat} seat @param {Position | null} position As much of the seat's as may be seen. */
function whatIsHidden({ state, me }, seat, position) {
  if (!position) return "";
  const isBehind = position.left !== seat.left || position.stockLeft !== seat.stock_left;
  // Translators: a label on a rival's board.
  if (isBehind && seat !== me) return gettext("later moves hidden");
  if (position.waste !== null) return "";
  const count = STOCK_CARDS - seat.stock_left - (state?.stock.length ?? 0);
  // Translators: a label on a rival's board, which says why its waste is face down.
  return ngettext("%(count)s draw ahead", "%(count)s draws ahead", count, { count });
}

const dialog = findDialog("#enlarged");
const glance = new SeatFrame(find("#glance"));
const enlarged = new SeatFrame(find("#enlarged-board"));
/** @type {Map<number, SeatFrame>} */
const gallery = new Map();
/** @type {number | undefined} */
let chosen;

/** @param {number} seat */
export function enlarge(seat) {
  chosen = seat;
  if (!dialog.open) dialog.showModal();
}

/** @param {Game} game @param {boolean} watching */
export function renderRivals(game, watching) {
  const seats = game.state?.seats ?? [];
  const rivals = seats.filter((seat) => seat !== game.me);
  const featured = seats.find(({ seat }) => seat === chosen) ?? rivals[0];
  glance.root.toggleAttribute("hidden", watching || !featured);
  glance.root.parentElement?.classList.toggle("no-glance", watching || !featured);
  if (featured && !watching) glance.show(game, featured);
  if (featured && dialog.open) enlarged.show(game, featured);
  if (!watching) return;

  const root = find("#gallery");
  for (const seat of game.me ? [...rivals, game.me] : seats) {
    const frame = gallery.get(seat.seat) ?? new SeatFrame(root.appendChild(make("div", "")));
    gallery.set(seat.seat, frame);
    frame.show(game, seat);
  }
}
