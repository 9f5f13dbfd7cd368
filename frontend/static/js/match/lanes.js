// Fill the lanes of a table. They keep their places, so that none moves under a finger, but for a tournament's.

/** @import { Racer } from "../board/field.js" */
/** @import { Game } from "../game/state.js" */
/** @import { Seat, Standings, State } from "../game/types.js" */
import { arrange, laneFor } from "../board/field.js";
import { Lane } from "../board/lane.js";
import { earlierTotals } from "../game/totals.js";
import { find, writeOrHide } from "../site/dom.js";
import { entrantName } from "../site/leaderboard.js";

const NEIGHBOURS = 3;

/**
 * Return what the lanes show of each seat, with the viewer's own first. `percents` is empty for a racer.
 * @param {State} state @param {Map<Seat, number>} percents @param {Seat} [leader] @returns {(Seat & Racer)[]}
 */
export function racersOf({ seats, you }, percents, leader) {
  return seats
    .map((seat) => ({ ...seat, yours: seat.seat === you, percent: percents.get(seat), leads: seat === leader }))
    .sort((a, b) => Number(b.yours) - Number(a.yours));
}

/**
 * Show lanes for an entrant and their neighbours in a tournament, with each one's place instead of a chance.
 * @param {Game} game @param {Standings} standings
 */
export function renderNeighbours(game, { rows, you }) {
  const own = rows.findIndex(({ id }) => id === you);
  const first = Math.max(0, Math.min(own - 1, rows.length - NEIGHBOURS));
  const shown = rows.slice(first, first + NEIGHBOURS);
  writeOrHide(find("#head-starts"), earlierTotals(shown, you));
  const lanes = shown.map((row) => {
    const yours = row.id === you;
    const lane = laneFor(`${row.id} ${row.name}`, () => new Lane("div", yours ? 0 : 1, entrantName(row, yours)));
    const position = yours ? game.position() : null;
    const { left, stockLeft } = position ?? { left: row.left, stockLeft: row.stock_left };
    const score = row.done ? left || -stockLeft : null;
    lane.show({ left, stock_left: stockLeft, score, done: row.done, connected: yours || !row.away, place: row.place });
    return lane;
  });
  arrange(lanes);
}
