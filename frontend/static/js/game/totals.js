// Work out the figures of a tournament's leaderboard. Its order and all that is said of it go by these alone.

/** @import { Entrant, Standings } from "./types.js" */
import { allOf, gettext } from "../site/gettext.js";
import { signed } from "./words.js";

/** @param {Pick<Entrant, "left" | "stock_left">} row */
export const handAsItStands = ({ left, stock_left }) => left || -stock_left;

/** Return the earlier hands' scores plus the open hand's as it stands. @param {Entrant} row */
export const totalInPlay = (row) => row.total + handAsItStands(row);

/**
 * Fit the scores of a tournament's hands into so many columns. If they are too many, the first adds up the earliest.
 * @param {number[]} scores @param {number} columns
 * @returns {{label: string, score: number | undefined, isOneHand: boolean}[]}
 */
export function inColumns(scores, columns) {
  const added = Math.max(1, scores.length - columns + 1);
  return Array.from({ length: columns }, (_, column) => {
    if (column > 0 || added === 1) {
      return { label: String(added + column), score: scores[added + column - 1], isOneHand: true };
    }
    return { label: `1–${added}`, score: scores.slice(0, added).reduce((sum, each) => sum + each), isOneHand: false };
  });
}

/**
 * Return the standings with the entrant's own hand as their table shows it, which is a moment ahead of the server's.
 * @param {Standings} standings @param {{left: number, stockLeft: number} | null} position @returns {Standings}
 */
export function withOwnHand(standings, position) {
  const before = standings.rows.find(({ id }) => id === standings.you);
  if (!before || !position) return standings;
  const mine = { ...before, left: position.left, stock_left: position.stockLeft };
  const [was, is] = [totalInPlay(before), totalInPlay(mine)];
  if (is === was) return standings;
  /** @param {Entrant[]} rows */
  const othersOf = (rows) =>
    rows
      .filter(({ id }) => id !== mine.id)
      .map((row) => ({ ...row, place: row.place + Number(is < totalInPlay(row)) - Number(was < totalInPlay(row)) }));
  const others = othersOf(standings.rows);
  const next = others.find((row) => totalInPlay(row) >= is);
  if (next) mine.place = next.place - Number(totalInPlay(next) > is);
  /** @param {Entrant[]} rows */
  const withMine = (rows) => [...rows, mine].sort((a, b) => totalInPlay(a) - totalInPlay(b));
  return { ...standings, rows: withMine(others), leaders: withMine(othersOf(standings.leaders)) };
}

/**
 * Say what these entrants carry from earlier hands, which their places count in. It is empty during the first hand.
 * @param {Entrant[]} rows @param {number | null} you
 */
export function earlierTotals(rows, you) {
  if (rows.length < 2 || !rows[0].scores.length) return "";
  const totals = rows.map(({ id, name, total }) => [id === you ? gettext("You") : name, signed(total)].join(" "));
  return gettext("From earlier hands: %(totals)s.", { totals: allOf.format(totals) });
}
