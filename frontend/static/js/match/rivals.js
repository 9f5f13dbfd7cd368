// Show other people's boards: one beside the player's own, all of them side by side, or one enlarged.

/** @import { Position } from "../game/position.js" */
/** @import { Game } from "../game/state.js" */
/** @import { Seat, State } from "../game/types.js" */
import { Frame } from "../board/frame.js";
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

  /** @param {Game} game @param {Seat} seat @param {number | undefined} percent */
  show(game, seat, percent) {
    const named = `${seat.seat} ${seat.name} ${seat.guest}`;
    if (named !== this.#named) {
      this.#named = named;
      this.title.replaceChildren(nameElement(seat, seat.seat === game.state?.you));
      this.title.className = `title colour-${seat.seat}`;
      this.title.dataset.seat = String(seat.seat);
    }
    const position = game.position(seat);
    this.board.show(position);
    const isHeld = position !== null && seat.seat !== game.state?.you && isBehind(position, seat);
    this.root.classList.toggle("held", isHeld);
    if (isHeld) this.note(leftOnThisBoard(position));
    else this.note(seat.score === null ? cardsLeft(seat.left) : scored(seat.score));
    this.aside(percent === undefined ? "" : gettext("%(percent)s% to win", { percent }));
    if (isHeld) this.veil(gettext("Held back."), whyHeld(seat));
    else if (position?.waste === null) this.veil("", gettext("Waste hidden until all draw it"));
    else this.veil("", "");
  }
}

/**
 * Tell whether the position that may be seen is behind the seat's true counts, because moves are held back.
 * @param {Position} position @param {Seat} seat
 */
const isBehind = ({ left, stockLeft }, seat) => left !== seat.left || stockLeft !== seat.stock_left;

/** @param {Position} position */
const leftOnThisBoard = ({ left }) => ngettext("%(left)s on this board", "%(left)s on this board", left, { left });

/** @param {Seat} seat */
const whyHeld = ({ left }) =>
  ngettext(
    "Nobody can copy the later moves. Now %(left)s left.",
    "Nobody can copy the later moves. Now %(left)s left.",
    left,
    { left },
  );

// On an upright screen the player's own cards get the room, and a rival's board is a tap on their lane away.
const isWide = matchMedia("(orientation: landscape)");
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

/**
 * Show the boards of `state`, which is the state as it is shown. Someone who is watching gets them all.
 * @param {Game} game @param {State} state @param {{percents: Map<Seat, number>, leader?: Seat}} order
 * @param {boolean} watching
 */
export function renderRivals(game, state, { percents, leader }, watching) {
  const { seats } = state;
  const rivals = seats.filter(({ seat }) => seat !== state.you);
  const featured = seats.find(({ seat }) => seat === chosen) ?? rivals[0];
  glance.root.toggleAttribute("hidden", watching || !featured);
  if (featured && !watching && isWide.matches) glance.show(game, featured, undefined);
  if (featured && dialog.open) enlarged.show(game, featured, percents.get(featured));
  if (!watching) return;

  const root = find("#gallery");
  for (const [number, frame] of gallery) {
    if (seats.some(({ seat }) => seat === number)) continue;
    frame.root.remove();
    gallery.delete(number);
  }
  for (const seat of [...rivals, ...seats.filter((each) => each.seat === state.you)]) {
    const frame = gallery.get(seat.seat) ?? new SeatFrame(root.appendChild(make("div", `colour-${seat.seat}`)));
    gallery.set(seat.seat, frame);
    frame.show(game, seat, percents.get(seat));
    frame.root.classList.toggle("leading", seat === leader);
  }
}
