// Work out each racer's chance of winning. Each total that is still possible gets a probability, which peaks at the
// racer's forecast.

/** @import { Race } from "./standings.js" */
/** @import { Seat } from "./types.js" */
import { COLUMN_CARDS, STOCK_CARDS } from "./position.js";
import { carried, standings } from "./standings.js";

const LEAST = 1e-12; // Every possible total has this weight, so that only what cannot happen has no chance.
// Racers share their cards, so they tie far more often than two such peaks would, and a tie goes to the quicker.
// In simulated races, that costs an unfinished hand about this many cards, and this many more for each draw left.
const LATE = { cards: 0.3, forADraw: 0.1 };
const STEEPNESS = 1.65; // With this value, the chances in simulated races come true.
const FIRST_THERE = 0.9; // the chance that whoever is further on gets to an equal score first

/**
 * Return each seat's chance of winning, in the order of the seats.
 * @param {Race} race @returns {number[]}
 */
export function chances(race) {
  const odds = race.seats.map((seat) => oddsOf(race, seat));
  const raw = race.seats.map((seat, index) => {
    let sum = 0;
    for (const [total, { exactly }] of odds[index].byTotal) {
      const beaten = race.seats.map((other, at) =>
        other === seat ? 1 : odds[at].losesTo(total, chanceToWinTie(race, seat, other)),
      );
      sum += beaten.reduce((product, each) => product * each, exactly);
    }
    return sum;
  });
  const whole = raw.reduce((sum, each) => sum + each, 0);
  return raw.map((each) => each / whole);
}

/**
 * Return the seats with their chances, the likeliest winner first. Equals are ordered by their forecasts.
 * @param {Race} race @returns {{seat: Seat, chance: number}[]}
 */
export function ranked(race) {
  const all = chances(race);
  const seats = standings(race).map((seat) => ({ seat, chance: all[race.seats.indexOf(seat)] }));
  return seats.sort((a, b) => Math.round(1000 * b.chance) - Math.round(1000 * a.chance));
}

/**
 * Round chances to whole percentages. None is 0 or 100 while it could still go the other way.
 * @param {number[]} all @returns {number[]}
 */
export function percentages(all) {
  const isSettled = all.filter((chance) => chance > 0).length === 1;
  return all.map((chance) => {
    if (chance === 0 || isSettled) return chance * 100;
    return Math.min(99, Math.max(1, Math.round(chance * 100)));
  });
}

/**
 * Return each seat's chance as a percentage, the likeliest winner first.
 * @param {Race} race @returns {Map<Seat, number>}
 */
export function percentsBySeat(race) {
  const order = ranked(race);
  const percents = percentages(order.map(({ chance }) => chance));
  return new Map(order.map(({ seat }, index) => [seat, percents[index]]));
}

/**
 * Return the likeliest winner, or undefined if nobody is ahead of all the others. The highest percentage is first.
 * @param {Map<Seat, number>} percents
 */
export function soleLeader(percents) {
  const [leader] = percents.keys();
  const [highest, second] = percents.values();
  return highest > second ? leader : undefined;
}

/**
 * Work out how likely a seat is to end on each total, and to lose to a given total.
 * @param {Race} race @param {Seat} seat
 */
function oddsOf(race, seat) {
  const [base, toCome] = [carried(race, seat), race.holes - race.hole];
  const lowest = base + (seat.score ?? -seat.stock_left) - toCome * STOCK_CARDS;
  const highest = base + (seat.score ?? seat.left) + toCome * COLUMN_CARDS;
  const expected = seat.forecast + lateFinishPenalty(race, seat);
  const totals = Array.from({ length: highest - lowest + 1 }, (_, step) => highest - step);
  const weights = totals.map((total) => LEAST + peak(total - base - expected, seat.spread));
  const whole = weights.reduce((sum, each) => sum + each, 0);

  /** @type {Map<number, {exactly: number, worse: number}>} */
  const byTotal = new Map();
  let worse = 0;
  totals.forEach((total, index) => {
    byTotal.set(total, { exactly: weights[index] / whole, worse });
    worse += weights[index] / whole;
  });

  /**
   * Return the chance that this seat loses to a total. `tieLost` is the chance that it loses on an equal one.
   * @param {number} total @param {number} tieLost
   */
  function losesTo(total, tieLost) {
    const at = byTotal.get(total);
    if (!at) return total < lowest ? 1 : 0;
    return at.worse + tieLost * at.exactly;
  }
  return { byTotal, losesTo };
}

/** @param {Race} race @param {Seat} seat */
function lateFinishPenalty({ ends_in_ms, holes }, { done, stock_left }) {
  return done || ends_in_ms === null || holes > 1 ? 0 : LATE.cards + LATE.forADraw * stock_left;
}

/**
 * Weigh a total by its distance from the forecast. Unlike a bell curve, this has most hands end near their forecast and
 * a few far off.
 * @param {number} distance @param {number} spread
 */
const peak = (distance, spread) => (spread ? Math.exp((-STEEPNESS * Math.abs(distance)) / spread) : 1);

/**
 * Return the chance that `seat` beats `other` if their totals are equal.
 * @param {Race} race @param {Seat} seat @param {Seat} other @returns {number}
 */
function chanceToWinTie({ ends_in_ms, holes }, seat, other) {
  // With no clock a tie is shared, and in a round it goes by a total time that is not sent.
  if (ends_in_ms === null || holes > 1) return 0.5;
  if (seat.time_ms !== null && other.time_ms !== null) return (1 + Math.sign(other.time_ms - seat.time_ms)) / 2;
  // An open hand that is level already may have got there before the other did.
  const isLevel = seat.left - seat.head_start === other.left - other.head_start;
  const lead = drawsToGo(other) - drawsToGo(seat);
  if (lead === 0 || isLevel) return 0.5;
  // A hand that has ended got there before any card that is still to be played.
  if (seat.done || other.done) return seat.done ? 1 : 0;
  return lead > 0 ? FIRST_THERE : 1 - FIRST_THERE;
}

/** @param {Seat} seat */
const drawsToGo = (seat) => (seat.done ? -1 : seat.stock_left);
