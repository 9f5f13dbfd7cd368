// Who leads, while the race is on.

/** @import { Seat, State } from "./types.js" */

/** @typedef {Pick<State, "seats" | "phase" | "hole" | "holes" | "ends_in_ms">} Race */

/**
 * What is added to a hand's score to find its place: the earlier holes, less the head start.
 * @param {Race} race @param {Seat} seat
 */
export function carried({ phase }, seat) {
  const isSettled = phase === "lobby" || phase === "finished";
  return seat.total - (isSettled ? (seat.score ?? 0) : 0) - seat.head_start;
}

/** @param {Race} race @returns {Seat[]} By forecast, the leader first. A score in hand beats an equal one to come. */
export function standings(race) {
  const heading = (/** @type {Seat} */ seat) => Math.round(10 * (carried(race, seat) + seat.forecast));
  const reached = (/** @type {Seat} */ seat) => seat.time_ms ?? Number.MAX_SAFE_INTEGER;
  return [...race.seats].sort((a, b) => heading(a) - heading(b) || reached(a) - reached(b));
}

/**
 * The score on this hole that would put a seat level with the best of the others who have finished.
 * @param {Race} race @param {Seat} seat
 * @returns {number | null}
 */
export function toBeat(race, seat) {
  const finished = race.seats.filter((other) => other !== seat && other.score !== null);
  const totals = finished.map((other) => carried(race, other) + (other.score ?? 0));
  return totals.length ? Math.min(...totals) - carried(race, seat) : null;
}

/**
 * Return the total that a seat's figures show: what it carries, and its score or else the cards that it has left.
 * @param {Race} race @param {Seat} seat
 */
export const totalAsItStands = (race, seat) => carried(race, seat) + (seat.score ?? seat.left);

/**
 * Return the seats by their figures, the lowest first. A racer is told only this order, since they see no forecast.
 * @param {Race} race @returns {Seat[]}
 */
export const byFigures = (race) => [...race.seats].sort((a, b) => totalAsItStands(race, a) - totalAsItStands(race, b));

/**
 * Return the seat whose figures are better than all the others', if there is one.
 * @param {Race} race @returns {Seat | undefined}
 */
export function leaderByFigures(race) {
  const [first, second] = byFigures(race);
  return second && totalAsItStands(race, first) < totalAsItStands(race, second) ? first : undefined;
}
