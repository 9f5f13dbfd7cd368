// Show a rival's board to one who is playing: beside their own, or enlarged.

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

  /** @param {Game} game @param {Seat} seat */
  show(game, seat) {
    const named = `${seat.seat} ${seat.name} ${seat.guest}`;
    if (named !== this.#named) {
      this.#named = named;
      this.title.replaceChildren(nameElement(seat, seat.seat === game.state?.you));
      this.title.className = `title colour-${seat.seat}`;
      this.title.dataset.seat = String(seat.seat);
    }
    const heldAt = showBoard(this, game, seat);
    if (heldAt) this.note(leftOnThisBoard(heldAt));
    else this.note(seat.score === null ? cardsLeft(seat.left) : scored(seat.score));
  }
}

/**
 * Put a seat's cards in a frame, with a veil over what may not be seen. Return the position if it is held back.
 * @param {Frame} frame @param {Game} game @param {Seat} seat
 */
export function showBoard(frame, game, seat) {
  const position = game.position(seat);
  frame.board.show(position);
  const isHeld = position !== null && seat.seat !== game.state?.you && isBehind(position, seat);
  frame.root.classList.toggle("held", isHeld);
  if (isHeld) frame.veil(gettext("Held back."), whyHeld(seat));
  else if (position?.waste === null) frame.veil("", gettext("Waste hidden until all draw it"));
  else frame.veil("", "");
  return isHeld ? position : null;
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
/** @type {number | undefined} */
let chosen;

/** @param {number} seat */
export function enlarge(seat) {
  chosen = seat;
  if (!dialog.open) dialog.showModal();
}

/**
 * Show a rival's board from `state`, which is the state as it is shown. Someone who is watching has the gallery instead.
 * @param {Game} game @param {State} state @param {boolean} isWatching
 */
export function renderRivals(game, { seats, you }, isWatching) {
  const featured = seats.find(({ seat }) => seat === chosen) ?? seats.find(({ seat }) => seat !== you);
  glance.root.toggleAttribute("hidden", isWatching || !featured);
  if (featured && !isWatching && isWide.matches) glance.show(game, featured);
  if (featured && dialog.open) enlarged.show(game, featured);
}
