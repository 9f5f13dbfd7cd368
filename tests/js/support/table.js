// A small deal, and the server's messages about it.

import { Game } from "../../../frontend/static/js/game/state.js";

export const fits = { 7: "68", 8: "79", 9: "8T", T: "9J", J: "TQ", Q: "JK", K: "" };
export const deal = { columns: [["JH", "TS"], ["4C", "8D"], ["KS"], []], waste: "9C", stock: [] };
export const hand = {
  moves: "",
  left: 5,
  stock_left: 16,
  done: false,
  head_start: 0,
  score: null,
  time_ms: null,
  idle_ends_in_ms: null,
};

/** A race of two, as the player in seat 0 sees it. */
export function state(own = {}, more = {}) {
  const seats = [
    { seat: 0, ...hand, ...own },
    { seat: 1, ...hand },
  ];
  const times = { starts_in_ms: 0, ends_in_ms: 9000 };
  return {
    type: "state",
    phase: "racing",
    you: 0,
    size: 2,
    hole: 1,
    edition: 0,
    club: null,
    allows: {},
    ...times,
    fits,
    ...deal,
    seats,
    ...more,
  };
}

export const lobby = (own = {}, more = {}) => state(own, { phase: "lobby", columns: null, waste: null, ...more });

export const answer = (type, moves, more = {}) => ({ type, hole: 1, ...hand, moves, stock: [], ...more });

export function racing(own = {}) {
  const game = new Game();
  game.receive(state(own), 0);
  return game;
}

/** For each move, why it did not happen, or else the line that was sent. */
export const play = (game, line) => [...line].map((move) => game.move(move) ?? game.outgoing().moves);
