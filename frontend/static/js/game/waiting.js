// Work out what a lobby is waiting for, and whether its host may start without waiting.

/** @import { Seat, State } from "./types.js" */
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

/** @param {State} state @param {Seat | undefined} me @returns {Waiting} */
export function waitingFor(state, me) {
  const { seats, size, allows } = state;
  const others = seats.filter((seat) => seat !== me);
  const absent = others.filter((seat) => !seat.connected);
  const late = others.filter((seat) => seat.connected && !seat.ready);
  const count = size - seats.length;
  if (allows.requeue && count) return saying(gettext("Your rival has left. Finding you another…"));
  if (allows.requeue && absent.length) return saying(gettext("If your rival does not come, you go back to the queue."));
  if (me && allows.inviting && (count || absent.length) && others.length > absent.length) {
    return withoutTheRest(state, me, late);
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
