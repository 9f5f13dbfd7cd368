// A forecast assumes that the hand is played to its end. A hand with too little time left will end nearer to its
// present score.

/** @import { Game } from "./state.js" */
/** @import { Seat, State } from "./types.js" */

const QUICK_MOVE_MS = 1000;
// A connected player is taken to have gone once their idle minute has less than this left.
const GONE_WITHIN_MS = 15_000;
const BRIEFLY_AWAY_MS = 10_000; // A reload or a tunnel takes no longer.

/**
 * Return the state with each open hand's forecast adjusted for the time that it has left.
 * A list of races does not know since when a player is away, and takes them to have gone.
 * @param {State} state @param {Pick<Game, "endsAt" | "stalledAt"> & Partial<Pick<Game, "awaySince">>} deadlines
 * @param {number} now @returns {State}
 */
export function againstTheClock(state, { endsAt, stalledAt, awaySince }, now) {
  const isAnyoneWaiting = state.seats.some((seat) => seat.done && !seat.bot && !seat.ghost);
  const seats = state.seats.map((seat) => {
    if (seat.done) return seat;
    // The hand of one who has gone is taken as it stands. Once a rival waits, they are about to lose it.
    const hasGone = isAnyoneWaiting || now - (awaySince?.get(seat.seat) ?? -Infinity) > BRIEFLY_AWAY_MS;
    if (!seat.connected && hasGone) return { ...seat, forecast: seat.left };
    if (endsAt === null) return seat;
    const untilStalled = (stalledAt.get(seat.seat) ?? Infinity) - now;
    return within(seat, Math.min(endsAt - now, untilStalled < GONE_WITHIN_MS ? untilStalled : Infinity));
  });
  return { ...state, seats };
}

/** @param {Seat} seat @param {number} milliseconds */
function within(seat, milliseconds) {
  const toPlay = seat.left - seat.forecast;
  const share = Math.max(0, milliseconds) / ((toPlay + seat.stock_left + 1) * QUICK_MOVE_MS);
  return share >= 1 ? seat : { ...seat, forecast: seat.left - share * toPlay };
}
