// The story of a race, a line at a time. It goes by the counts alone, so it is the same with boards held back.

/** @import { Race } from "./standings.js" */
/** @import { Seat } from "./types.js" */
import { chances } from "./chances.js";
import { LEVEL, ahead, finished, inTheLead, needs, onARun } from "./commentary.js";
import { standings, toBeat } from "./standings.js";

const RUNS = [6, 10, 15, 20]; // a run is told of as it passes each of these
const CLEAR_LEAD = 0.15; // in the chance of winning, over the last leader
const ANY_LEAD = 0.01;
const PAUSE_MS = 5000; // between two pieces of news, unless the second is a finish
const FRESH_MS = 5000;

export class Ticker {
  /** @type {Map<number, {left: number, stock: number, run: number, done: boolean}>} */
  #seen = new Map();
  #hole = 0;
  /** @type {number | null} */
  #leader = null;
  #news = { text: "", at: -Infinity };
  #hasToldTheNeed = false;

  /** @param {Race} race @param {number | null} you @param {number} now @returns {string[]} What is worth saying aloud. */
  follow(race, you, now) {
    const isFirstLook = race.hole !== this.#hole;
    if (isFirstLook) this.#begin(race);
    const rivals = race.seats.filter((seat) => seat.seat !== you);
    const finishes = rivals.filter((seat) => seat.done && this.#seen.get(seat.seat)?.done === false).map(finished);
    const runs = rivals.flatMap((seat) => this.#runOf(seat));
    const isTimeToTell = !finishes.length && now - this.#news.at >= PAUSE_MS && !lastRacer(race);
    const leader = isTimeToTell || isFirstLook ? this.#newLeader(race) : undefined;
    this.#remember(race);

    const news = [...finishes];
    if (leader && !isFirstLook) news.push(inTheLead(leader, leader.seat === you));
    else if (isTimeToTell) news.push(...runs.slice(0, 1));
    if (news.length) this.#news = { text: news[news.length - 1], at: now };
    if (lastRacer(race) && !this.#hasToldTheNeed) {
      this.#hasToldTheNeed = true;
      news.push(this.line(race, you, now));
    }
    return news;
  }

  /** @param {Race} race @param {number | null} you @param {number} now @returns {string} For the screen. */
  line(race, you, now) {
    const last = lastRacer(race);
    if (last) return needs(last, toBeat(race, last) ?? 0, last.seat === you);
    if (now - this.#news.at < FRESH_MS) return this.#news.text;
    const [first, second] = standings(race);
    const all = chances(race);
    const lead = all[race.seats.indexOf(first)] - all[race.seats.indexOf(second)];
    return lead < ANY_LEAD ? LEVEL : ahead(first, lead >= CLEAR_LEAD, first.seat === you);
  }

  /** @param {Race} race */
  #begin(race) {
    this.#hole = race.hole;
    this.#seen.clear();
    this.#leader = null;
    this.#hasToldTheNeed = false;
  }

  /** @param {Seat} seat @returns {string[]} */
  #runOf(seat) {
    const [before, run] = [this.#seen.get(seat.seat)?.run ?? 0, this.#run(seat)];
    return RUNS.some((mark) => before < mark && mark <= run) ? [onARun(seat, run)] : [];
  }

  /** Cards that came with a draw may have been played before it, so they are not counted. @param {Seat} seat */
  #run({ seat, left, stock_left }) {
    const was = this.#seen.get(seat);
    return was?.stock === stock_left ? was.run + was.left - left : 0;
  }

  /** @param {Race} race */
  #newLeader(race) {
    const all = chances(race);
    const [first, second] = standings(race);
    const overtaken = race.seats.find(({ seat }) => seat === this.#leader) ?? second;
    if (all[race.seats.indexOf(first)] - all[race.seats.indexOf(overtaken)] < CLEAR_LEAD) return undefined;
    this.#leader = first.seat;
    return first;
  }

  /** @param {Race} race */
  #remember({ seats }) {
    for (const seat of seats) {
      this.#seen.set(seat.seat, { left: seat.left, stock: seat.stock_left, run: this.#run(seat), done: seat.done });
    }
  }
}

/** @param {Race} race @returns {Seat | undefined} The only one who is still playing, on the hole that decides it. */
function lastRacer({ seats, hole, holes }) {
  const playing = seats.filter((seat) => !seat.done);
  return hole === holes && playing.length === 1 ? playing[0] : undefined;
}
