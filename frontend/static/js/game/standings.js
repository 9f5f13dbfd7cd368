// Who leads, while the race is on.

/** @import { Seat } from "./types.js" */

/** With its head start taken off. @param {Seat} seat */
export const scoreNow = (seat) => (seat.score ?? seat.left) - seat.head_start;

/** @param {Seat[]} seats @returns {Seat[]} The leader first. A score already reached beats an equal one to come. */
export function standings(seats) {
  const reached = (/** @type {Seat} */ seat) => seat.time_ms ?? Number.MAX_SAFE_INTEGER;
  return [...seats].sort((a, b) => scoreNow(a) - scoreNow(b) || reached(a) - reached(b));
}

/** @param {Seat[]} seats @returns {Seat | undefined} The best hand that has ended, until an open one is as good. */
export function toBeat(seats) {
  const [best] = standings(seats.filter((seat) => seat.done));
  const isAhead = best && seats.every((seat) => seat.done || scoreNow(seat) > scoreNow(best));
  return isAhead ? best : undefined;
}
