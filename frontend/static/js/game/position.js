// A deal and a line give the whole position. The client holds no rule: what fits comes from the server.

import { RANKS } from "./cards.js";

export const DRAW = "d";
export const UNDO = "u";
export const REDO = "r"; // A line never holds this, but the move that is made again.
export const STOCK_CARDS = 16;
export const COLUMN_CARDS = 35;

/**
 * @typedef {{columns: string[][], waste: string, stock: string[]}} Deal The stock is as much of it as may be seen.
 *
 * @typedef {object} WasteCard
 * @property {string | null} card Null while its face may not be seen.
 * @property {string} move The move that put it there; empty for the card that was dealt.
 *
 * @typedef {object} Position
 * @property {string[][]} columns The cards still in each column, the exposed one last.
 * @property {WasteCard[]} pile The waste, with its top card last.
 * @property {string | null} waste
 * @property {number} left
 * @property {number} stockLeft
 * @property {number} run The cards played since the last draw.
 */

/**
 * Return the position that a line reaches in a deal.
 * @param {Deal} deal
 * @param {string} line
 * @returns {Position}
 */
export function positionAfter(deal, line) {
  const moves = withoutUndos(line);
  const columns = deal.columns.map((column) => [...column]);
  /** @type {WasteCard[]} */
  const pile = [{ card: deal.waste, move: "" }];
  let draws = 0;
  for (const move of moves) {
    const card = move === DRAW ? deal.stock[draws] : columns[Number(move) - 1].pop();
    if (move === DRAW) draws += 1;
    pile.push({ card: card ?? null, move });
  }
  return {
    columns,
    pile,
    waste: pile[pile.length - 1].card,
    left: columns.flat().length,
    stockLeft: STOCK_CARDS - draws,
    run: moves.length - moves.lastIndexOf(DRAW) - 1,
  };
}

/**
 * Return the moves that no undo has taken back.
 * @param {string} line @returns {string}
 */
export function withoutUndos(line) {
  return [...line].reduce((moves, move) => (move === UNDO ? moves.slice(0, -1) : moves + move), "");
}

/**
 * Return the moves that were taken back and can be made again, in the order in which they were first made.
 * @param {string} line @returns {string}
 */
export function undone(line) {
  let [made, back] = ["", ""];
  for (const move of line) {
    if (move === UNDO) [made, back] = [made.slice(0, -1), made.slice(-1) + back];
    else [made, back] = [made + move, back.startsWith(move) ? back.slice(1) : ""];
  }
  return back;
}

/**
 * Tell for each column whether its exposed card can be played.
 * @param {Position} position
 * @param {Record<string, string>} fits
 * @returns {boolean[]}
 */
export function playable({ columns, waste }, fits) {
  return columns.map(
    (cards) => waste !== null && cards.length > 0 && fits[waste[0]].includes(cards[cards.length - 1][0]),
  );
}

/**
 * Tell whether the cards themselves have ended the hand: it is clear, or no move is left.
 * @param {Position} position @param {Record<string, string>} fits
 */
export function isOver(position, fits) {
  const { left, stockLeft, waste } = position;
  return left === 0 || (stockLeft === 0 && waste !== null && !playable(position, fits).includes(true));
}

/**
 * Count how many cards of each rank are still face down.
 * @param {Position} position @returns {[string, number][]}
 */
export function unseen({ columns, pile }) {
  const seen = [...columns.flat(), ...pile.map(({ card }) => card)];
  return [...RANKS].map((rank) => [rank, 4 - seen.filter((card) => card?.[0] === rank).length]);
}
