// A forecast takes it that the hand is played out. One that has too little time left will end nearer to where it is.

/** @import { Game } from "./state.js" */
/** @import { Seat, State } from "./types.js" */

const QUICK_MOVE_MS = 1000;
const GONE_WITHIN_MS = 15_000; // of the idle minute's end, for a player who is still connected

/**
 * @param {State} state @param {Pick<Game, "endsAt" | "stalledAt">} deadlines @param {number} now
 * @returns {State}
 */
export function againstTheClock(state, { endsAt, stalledAt }, now) {
  if (endsAt === null) return state;
  const seats = state.seats.map((seat) => {
    const untilStalled = (stalledAt.get(seat.seat) ?? Infinity) - now;
    const hasGone = !seat.connected || untilStalled < GONE_WITHIN_MS;
    return seat.done ? seat : within(seat, Math.min(endsAt - now, hasGone ? untilStalled : Infinity));
  });
  return { ...state, seats };
}

/** @param {Seat} seat @param {number} milliseconds */
function within(seat, milliseconds) {
  const toPlay = seat.left - seat.forecast;
  const share = Math.max(0, milliseconds) / ((toPlay + seat.stock_left + 1) * QUICK_MOVE_MS);
  return share >= 1 ? seat : { ...seat, forecast: seat.left - share * toPlay };
}
