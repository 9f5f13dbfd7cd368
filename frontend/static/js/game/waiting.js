// Work out what a lobby is waiting for, and whether its host may start without waiting.

/** @import { Companion, Seat, State } from "./types.js" */
import { gettext, ngettext } from "../site/gettext.js";

/** @typedef {{sentence: string, names: string[]}} Waiting The sentence may have a placeholder for the names. */

/** @param {string} sentence @param {Seat[]} [seats] @returns {Waiting} */
const saying = (sentence, seats = []) => ({ sentence, names: seats.map(({ name }) => name) });

/** @param {State} state @param {Seat | undefined} me */
export function mayStartEarly({ seats, size, host }, me) {
  const rivals = seats.filter((seat) => seat !== me && seat.connected);
  const isAnyoneMissing = rivals.length + 1 < size;
  return me?.seat === host && isAnyoneMissing && rivals.length > 0 && rivals.every((seat) => seat.ready);
}

/**
 * Tell whether a seat's player has the lobby open, or any other page of its club.
 * @param {Seat} seat @param {Companion[]} companions These are the other members who are on the club's pages.
 */
export const isHere = (seat, companions) => seat.connected || companions.some((each) => each.seat === seat.seat);

/**
 * Choose the lobby's main button. That is the live race while anyone else is here, and otherwise a turn, where the page
 * offers one. With nobody to take turns with and none that is pressing, it is sending the link.
 * @param {State} state @param {Seat | undefined} me @param {Companion[]} companions
 * @param {"none" | "offered" | "pressing"} turn
 * @returns {"live" | "turn" | "link"}
 */
export function mainButton({ seats }, me, companions, turn) {
  const others = seats.filter((seat) => seat !== me);
  if (turn === "none" || companions.length > 0 || others.some((seat) => seat.connected)) return "live";
  return me && others.length === 0 && turn !== "pressing" ? "link" : "turn";
}

/** @param {State} state @param {Seat | undefined} me @param {Companion[]} [companions] @returns {Waiting} */
export function waitingFor(state, me, companions = []) {
  const { seats, size, allows } = state;
  const others = seats.filter((seat) => seat !== me);
  const absent = others.filter((seat) => !isHere(seat, companions));
  const late = others.filter((seat) => isHere(seat, companions) && !(seat.ready && seat.connected));
  const count = size - seats.length;
  if (allows.requeue && count) return saying(gettext("Your rival has left. Finding you another…"));
  if (allows.requeue && absent.length) return saying(gettext("If your rival does not come, you go back to the queue."));
  if (me && allows.inviting && (count || absent.length) && others.length > absent.length) {
    return withoutTheRest(state, me, late);
  }
  if (me && allows.inviting && others.length + companions.length === 0 && state.watching) {
    return saying(gettext("Someone has opened your link."));
  }
  if (count) {
    return saying(
      ngettext("Waiting for %(count)s more player.", "Waiting for %(count)s more players.", count, { count }),
    );
  }
  if (absent.length) return saying(gettext("A seat is kept for %(names)s."), absent);
  if (me?.ready === false)
    return saying(size > 1 ? gettext("Everyone is in. The race starts when all are ready.") : "");
  if (late.length === 0) return saying("");
  return saying(
    ngettext("Waiting for %(names)s to be ready.", "Waiting for %(names)s to be ready.", late.length),
    late,
  );
}

/**
 * Say who can start the race, when enough racers are here but not all.
 * @param {State} state @param {Seat} me @param {Seat[]} late
 */
function withoutTheRest({ seats, host }, me, late) {
  const hostSeat = seats.find((seat) => seat.seat === host) ?? me;
  if (!hostSeat.connected)
    return saying(gettext("%(names)s is away. In a moment, someone else can start."), [hostSeat]);
  if (hostSeat !== me) return saying(gettext("%(names)s can start once those who are here are ready."), [hostSeat]);
  if (late.length === 0) return saying(gettext("You can start now, or wait for the rest."));
  const sentence = ngettext(
    "You can start without the rest once %(names)s is ready.",
    "You can start without the rest once %(names)s are ready.",
    late.length,
  );
  return saying(sentence, late);
}
