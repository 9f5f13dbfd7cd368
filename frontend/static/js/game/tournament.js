// Work out what a page says about a tournament, from its standings.

/** @import { Entrant, Standings } from "./types.js" */
import { allOf, gettext, joinSentences, ngettext } from "../site/gettext.js";
import { finished, inTheLead, onARun } from "./commentary.js";
import { handAsItStands, totalInPlay } from "./totals.js";
import { minutes, ordinal, signed } from "./words.js";

const PROMISED_MS = 60_000; // A break that ends later than this is waiting for an organiser who has gone.
const LONG_RUN = 6;
const NEWS_MS = 4000;

/** @typedef {"entry" | "hand" | "break" | "end"} Stage */

/** This holds one message of standings, with its times on the page's steady clock. */
export class Tournament {
  /** @param {Standings} standings @param {number} now */
  constructor(standings, now) {
    const { starts_in_ms: toStart, ends_in_ms: toEnd } = standings;
    this.standings = standings;
    this.startsAt = toStart === null ? null : now + toStart;
    this.endsAt = toEnd === null ? null : now + toEnd;
    /** When the organiser may go on without this entrant, while somebody who has finished is waiting. */
    this.awayAt = now + (standings.away_in_ms ?? Infinity);
  }

  /** @returns {Stage} */
  get stage() {
    const { phase, hole } = this.standings;
    if (phase === "lobby") return hole ? "break" : "entry";
    return phase === "finished" ? "end" : "hand";
  }

  get me() {
    return this.standings.rows.find(({ id }) => id === this.standings.you);
  }

  get mayStart() {
    return this.standings.phase === "lobby" && this.standings.entrants > 0;
  }

  get mayEndTheWait() {
    const { phase, playing, absent } = this.standings;
    return phase === "racing" && playing === absent;
  }

  get hasResults() {
    return this.standings.hole > (this.stage === "hand" ? 1 : 0);
  }

  /**
   * Return the countdown to a hole, and then the time left in it.
   * @param {number} now @returns {string}
   */
  clock(now) {
    if (this.endsAt === null || this.startsAt === null) return "";
    return now < this.startsAt ? String(Math.ceil((this.startsAt - now) / 1000)) : minutes(this.endsAt - now);
  }

  get headline() {
    const { hole, holes, entrants: count } = this.standings;
    if (this.stage === "entry") return ngettext("%(count)s player is in", "%(count)s players are in", count, { count });
    if (this.stage === "hand") return gettext("Hand %(hole)s of %(holes)s", { hole, holes });
    if (this.stage === "break") return gettext("After hand %(hole)s of %(holes)s", { hole, holes });
    return this.standings.called_off ? gettext("Called off") : gettext("The final standings");
  }

  get ownHeadline() {
    const { me } = this;
    if (!me) return "";
    if (this.stage === "entry") return gettext("You are in, %(name)s", { name: me.name });
    const values = { place: ordinal(me.place), entrants: this.standings.entrants };
    if (this.stage !== "end") return gettext("You are %(place)s of %(entrants)s", values);
    return gettext("You came %(place)s of %(entrants)s", values);
  }

  get ownScores() {
    const { me } = this;
    if (!me?.scores.length) return "";
    const values = { scores: allOf.format(me.scores.map(signed)), total: signed(me.total) };
    const scores = ngettext(
      "You scored %(total)s.",
      "You scored %(scores)s, for a total of %(total)s.",
      me.scores.length,
      values,
    );
    return me.by_time ? joinSentences(scores, gettext("Someone has the same, so time decides.")) : scores;
  }

  /** Say what the organiser has done that would otherwise be a riddle. */
  get intervention() {
    const { intervention } = this.standings;
    if (intervention === "cut_short") return gettext("The organiser is ending this hand early.");
    if (intervention === "taken_back") return gettext("That hand was taken back, and will have new cards.");
    return intervention === "ended_early" ? gettext("The tournament was ended early.") : "";
  }

  /**
   * Say what everyone is waiting for or, at the end, who has won.
   * @param {number} now @returns {string}
   */
  next(now) {
    const { intervention } = this;
    return intervention ? joinSentences(intervention, this.#awaited(now)) : this.#awaited(now);
  }

  /** @param {number} now @returns {string} */
  #awaited(now) {
    const { playing: count, leaders, phase } = this.standings;
    if (phase === "countdown") return gettext("Get ready!");
    if (this.stage === "hand")
      return ngettext("%(count)s is still playing.", "%(count)s are still playing.", count, { count });
    if (this.stage === "end") return winnerOf(leaders);
    if (this.startsAt === null) return gettext("The organiser will start the hand.");
    if (this.startsAt - now > PROMISED_MS) {
      const time = minutes(this.startsAt - now);
      return gettext("The organiser has gone. The next hand starts by itself in %(time)s.", { time });
    }
    const seconds = Math.max(0, Math.ceil((this.startsAt - now) / 1000));
    return gettext("The next hand starts by itself in %(seconds)s s.", { seconds });
  }
}

/** @param {Entrant[]} leaders */
function winnerOf([first, second]) {
  if (!first) return "";
  if (second?.place === 1) return gettext("A dead heat");
  return first.by_time
    ? gettext("%(name)s wins on time!", { name: first.name })
    : gettext("%(name)s wins!", { name: first.name });
}

/** This ticker tells the story of a hole among its leaders, a sentence at a time. */
export class CrowdTicker {
  /** @type {Map<number, {row: Entrant, run: number}>} */
  #seen = new Map();
  #leader = 0;
  #tookTheLead = "";
  #news = { text: "", at: -Infinity };

  /**
   * Note what is new in the standings. Call this after each message.
   * @param {Standings} standings @param {number} now
   */
  follow({ rows, phase }, now) {
    if (phase !== "racing") return this.#seen.clear();
    const news = [];
    const [first, second] = rows;
    const hasLostTheLead = first?.id !== this.#leader || first.place === second?.place;
    if (hasLostTheLead && this.#news.text === this.#tookTheLead) this.#news.text = "";
    if (first && first.place !== second?.place && first.id !== this.#leader) {
      this.#tookTheLead = inTheLead(first, false);
      if (this.#seen.size) news.push(this.#tookTheLead);
      this.#leader = first.id;
    }
    for (const row of rows) {
      const was = this.#seen.get(row.id);
      const run = was?.row.stock_left === row.stock_left ? was.run + was.row.left - row.left : 0;
      if (was && row.done && !was.row.done) news.unshift(finished({ ...row, score: handAsItStands(row) }));
      else if (was && was.run < LONG_RUN && run >= LONG_RUN) news.push(onARun(row, run));
      this.#seen.set(row.id, { row, run });
    }
    if (news.length && now - this.#news.at >= NEWS_MS) this.#news = { text: news[0], at: now };
  }

  /** @param {Standings} standings @param {number} now */
  sentence(standings, now) {
    return (now - this.#news.at < NEWS_MS && this.#news.text) || lead(standings);
  }
}

/**
 * Say who leads during a hand, and by how much.
 * @param {Standings} standings
 */
export function lead({ leaders: [first, second], you }) {
  if (!first || !second) return "";
  const values = { name: first.name, margin: totalInPlay(second) - totalInPlay(first) };
  if (!values.margin) return gettext("The lead is shared.");
  return first.id === you
    ? gettext("You lead the field by %(margin)s.", values)
    : gettext("%(name)s leads the field by %(margin)s.", values);
}
