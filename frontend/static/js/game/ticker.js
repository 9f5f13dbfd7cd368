// The ticker tells the story of a race, a sentence at a time. It goes by the counts alone, so it is the same when
// boards are held back. A spectator is told who is likeliest to win. A racer is told only what their figures show.

/** @import { Race } from "./standings.js" */
/** @import { Seat } from "./types.js" */
import { ranked } from "./chances.js";
import { TOO_CLOSE, against, ahead, aheadOverall, finished, inTheLead, needs, onARun } from "./commentary.js";
import { byFigures, carried, leaderByFigures, toBeat, totalAsItStands } from "./standings.js";

const RUNS = [6, 10, 15, 20]; // A run is reported as it passes each of these lengths.
export const CLEAR_LEAD = 0.15; // A new leader's chance of winning must be this far above the last leader's.
export const CLEAR_LEAD_CARDS = 3; // For a racer, a new leader must be this many cards ahead of the last.
const ANY_LEAD = 0.01;
const PAUSE_MS = 5000; // the least time between two pieces of news, unless the second is a finish
export const FRESH_MS = 5000;

export class Ticker {
  /** @type {Map<number, {left: number, stock: number, run: number, done: boolean}>} */
  #seen = new Map();
  #hole = 0;
  /** @type {number | null} */
  #leader = null;
  /** @type {{text: string, at: number, leader?: number}} The latest news. It is stale once somebody else is first. */
  #news = { text: "", at: -Infinity };
  #hasToldTheNeed = false;

  /**
   * Take in how the race stands now, and give the sentences that are worth saying aloud.
   * @param {Race} race @param {number | null} you @param {number} now @returns {string[]}
   */
  follow(race, you, now) {
    if (race.hole !== this.#hole) this.#begin(race, you);
    const news = this.#newsOf(race, you, now);
    this.#remember(race);
    if (news.length) this.#news = { text: news[news.length - 1], at: now, leader: firstSeat(race, you) };
    if (!lastRacer(race) || this.#hasToldTheNeed) return news;
    this.#hasToldTheNeed = true;
    return [...news, this.sentence(race, you, now)];
  }

  /**
   * Return the sentence to show on the screen now.
   * @param {Race} race @param {number | null} you @param {number} now @returns {string}
   */
  sentence(race, you, now) {
    const last = lastRacer(race);
    if (last) return needs(last, toBeat(race, last) ?? 0, last.seat === you);
    if (now - this.#news.at < FRESH_MS && this.#news.leader === firstSeat(race, you)) return this.#news.text;
    const own = race.seats.find(({ seat }) => seat === you);
    if (own) return ownStanding(race, own);
    const [first, second] = ranked(race);
    const lead = first.chance - second.chance;
    if (lead < ANY_LEAD) return TOO_CLOSE;
    return race.hole > 1 ? aheadOverall(first.seat) : ahead(first.seat, lead >= CLEAR_LEAD);
  }

  /**
   * Return what is new: the finishes, or else a change of lead, or else a long run.
   * @param {Race} race @param {number | null} you @param {number} now
   */
  #newsOf(race, you, now) {
    const rivals = race.seats.filter((seat) => seat.seat !== you);
    const finishes = rivals.filter((seat) => seat.done && this.#seen.get(seat.seat)?.done === false);
    if (finishes.length || lastRacer(race) || now - this.#news.at < PAUSE_MS) return finishes.map(finished);
    const leader = this.#newLeader(race, you);
    return leader ? [inTheLead(leader, leader.seat === you)] : rivals.flatMap((seat) => this.#runOf(seat)).slice(0, 1);
  }

  /** @param {Race} race @param {number | null} you */
  #begin(race, you) {
    this.#hole = race.hole;
    this.#seen.clear();
    this.#leader = null;
    this.#newLeader(race, you); // Whoever leads at the first look is no news.
    this.#hasToldTheNeed = false;
  }

  /** @param {Seat} seat @returns {string[]} */
  #runOf(seat) {
    const [before, run] = [this.#seen.get(seat.seat)?.run ?? 0, this.#run(seat)];
    return RUNS.some((mark) => before < mark && mark <= run) ? [onARun(seat, run)] : [];
  }

  /**
   * Return the length of a seat's present run. Cards that came with a draw may have been played before it, so they are
   * not counted.
   * @param {Seat} seat
   */
  #run({ seat, left, stock_left }) {
    const was = this.#seen.get(seat);
    return was?.stock === stock_left ? was.run + was.left - left : 0;
  }

  /** @param {Race} race @param {number | null} you */
  #newLeader(race, you) {
    const leader = you === null ? overtakerByChance(race, this.#leader) : overtakerByFigures(race, this.#leader);
    if (leader) this.#leader = leader.seat;
    return leader;
  }

  /** @param {Race} race */
  #remember({ seats }) {
    for (const seat of seats) {
      this.#seen.set(seat.seat, { left: seat.left, stock: seat.stock_left, run: this.#run(seat), done: seat.done });
    }
  }
}

/**
 * Return the only racer who is still playing the last hole, if there is just one.
 * @param {Race} race @returns {Seat | undefined}
 */
function lastRacer({ seats, hole, holes }) {
  const playing = seats.filter((seat) => !seat.done);
  return hole === holes && playing.length === 1 ? playing[0] : undefined;
}

/** @param {Race} race @param {number | null} you */
const firstSeat = (race, you) => (you === null ? ranked(race)[0].seat : leaderByFigures(race))?.seat;

/**
 * Return the likeliest winner, if they are clearly ahead of the last leader.
 * @param {Race} race @param {number | null} lastLeader
 */
function overtakerByChance(race, lastLeader) {
  const order = ranked(race);
  const overtaken = order.find(({ seat }) => seat.seat === lastLeader) ?? order[1];
  return order[0].chance - overtaken.chance >= CLEAR_LEAD ? order[0].seat : undefined;
}

/**
 * Return the seat with the best figures, if they are clearly better than the last leader's.
 * @param {Race} race @param {number | null} lastLeader
 */
function overtakerByFigures(race, lastLeader) {
  const leader = leaderByFigures(race);
  const overtaken = race.seats.find(({ seat }) => seat === lastLeader) ?? byFigures(race)[1];
  const lead = leader ? totalAsItStands(race, overtaken) - totalAsItStands(race, leader) : 0;
  return lead >= CLEAR_LEAD_CARDS ? leader : undefined;
}

/** @param {Race} race @param {Seat} own */
function ownStanding(race, own) {
  const [rival] = byFigures(race).filter((seat) => seat !== own);
  const lead = totalAsItStands(race, rival) - totalAsItStands(race, own);
  return against(rival, lead, carried(race, rival) !== carried(race, own));
}
