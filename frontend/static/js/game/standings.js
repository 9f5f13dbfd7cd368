// Who leads, while the race is on.

/** @import { Seat } from "./types.js" */

/** @param {Seat} seat */
const scoreNow = (seat) => seat.score ?? seat.left;

/** @param {Seat[]} seats @returns {Seat[]} The leader first. A score already reached beats an equal one to come. */
export function standings(seats) {
  const reached = (/** @type {Seat} */ seat) => seat.time_ms ?? Number.MAX_SAFE_INTEGER;
  return [...seats].sort((a, b) => scoreNow(a) - scoreNow(b) || reached(a) - reached(b));
}

/** @param {Seat[]} seats @returns {Seat | undefined} The best hand that has ended. */
export const toBeat = (seats) => standings(seats.filter((seat) => seat.done))[0];
