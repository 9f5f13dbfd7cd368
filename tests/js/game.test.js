import assert from "node:assert/strict";
import test from "node:test";

import { splitName } from "../../frontend/static/js/game/names.js";
import { notice } from "../../frontend/static/js/game/notice.js";
import { GUARDS, Pace } from "../../frontend/static/js/game/pace.js";
import { follow, unseen } from "../../frontend/static/js/game/position.js";
import { standings, toBeat } from "../../frontend/static/js/game/standings.js";
import { Game } from "../../frontend/static/js/game/state.js";
import { ending, minutes, prompt, refusal, spokenColumn } from "../../frontend/static/js/game/words.js";
import { retryDelay } from "../../frontend/static/js/match/socket.js";
import { Timeline } from "../../frontend/static/js/replay/timeline.js";

const fits = { 7: "68", 8: "79", 9: "8T", T: "9J", J: "TQ", Q: "JK", K: "" };
const deal = { columns: [["JH", "TS"], ["4C", "8D"], ["KS"], []], waste: "9C", stock: [] };
const hand = { moves: "", left: 5, stock_left: 16, done: false, score: null, time_ms: null, idle_ends_in_ms: null };

function racing(own = {}) {
  const game = new Game();
  game.receive(state(own), 0);
  return game;
}
function state(own = {}) {
  const seats = [{ seat: 0, ...hand, ...own }, { seat: 1, ...hand }];
  return { type: "state", phase: "racing", you: 0, hole: 1, starts_in_ms: 0, ends_in_ms: 9000, fits, ...deal, seats };
}
const answer = (type, moves, more = {}) => ({ type, hole: 1, ...hand, moves, stock: [], ...more });
const play = (game, line) => [...line].map((move) => game.move(move) ?? game.outgoing().moves);

test("a play shows at once, and one that does not fit does not happen", () => {
  const game = racing();
  assert.deepEqual(play(game, "1341"), ["1", "no_fit", "empty_column", "11"]);
  assert.equal(game.position().waste, "JH");
});

test("a draw is face down until the server answers", () => {
  const game = racing();
  assert.deepEqual(play(game, "dd3"), ["d", "face_down", "face_down"]);
  game.receive(answer("ack", "d", { stock: ["QD"] }), 0);
  assert.deepEqual(play(game, "3"), ["d3"]);
});

test("a late ack or a new connection does not take back later moves", () => {
  const game = racing();
  play(game, "11");
  assert.equal(game.receive(answer("ack", "1"), 0), false);
  assert.equal(game.receive(state({ moves: "1" }), 0), false);
  assert.deepEqual([game.line, game.ahead], ["11", true]);
});

test("a refusal takes the moves back once, and its echoes leave the next move alone", () => {
  const game = racing();
  play(game, "11");
  assert.equal(game.receive(answer("reject", ""), 0), true);
  play(game, "2");
  assert.equal(game.receive(answer("reject", ""), 0), false);
  assert.equal(game.line, "2");
});

test("another tab's move is followed, and wins over one of this tab's", () => {
  const game = racing();
  assert.equal(game.receive(answer("seat", "1", { seat: 0 }), 0), false);
  play(game, "1");
  assert.equal(game.receive(answer("seat", "1d", { seat: 0 }), 0), true);
  assert.equal(game.line, "1d");
});

test("a line kept over a reload is used only if it goes on from the stored one", () => {
  const game = racing({ moves: "1" });
  game.resume("2d");
  assert.equal(game.line, "1");
  game.resume("11");
  assert.equal(game.line, "11");
});

test("times are counted from when the message came", () => {
  const game = new Game();
  game.receive(state({ idle_ends_in_ms: 500 }), 1000);
  assert.deepEqual([game.endsAt, game.stalledAt.get(0), minutes(59_001)], [10_000, 1500, "1:00"]);
});

test("a double click draws once, and a tap made while the card turns waits for its face", () => {
  const game = racing();
  const pace = new Pace((move) => game.move(move));
  pace.tap("d", 0, GUARDS.finger);
  game.receive(answer("ack", "d", { stock: ["7D"] }), 20);
  pace.tap("d", 90, GUARDS.finger);
  assert.equal(game.line, "d");
  pace.tap("d", 400, GUARDS.finger);
  pace.tap("d", 700, GUARDS.finger);
  pace.tap("3", 750, GUARDS.finger);
  game.receive(answer("ack", "dd", { stock: ["7D", "QD"] }), 800);
  pace.release(800);
  assert.equal(game.line, "dd3");
});

test("a tap held through a long stall is dropped", () => {
  const game = racing();
  const pace = new Pace((move) => game.move(move));
  pace.tap("d", 0, GUARDS.finger);
  pace.tap("3", 100, GUARDS.finger);
  game.receive(answer("ack", "d", { stock: ["QD"] }), 5000);
  pace.release(5000);
  assert.equal(game.line, "d");
});

test("a line gives the position, with its run, its undos and its unseen ranks", () => {
  const position = follow({ ...deal, stock: ["9D"] }, "2ud11");
  assert.deepEqual([position.waste, position.left, position.stockLeft, position.run], ["JH", 3, 15, 2]);
  assert.equal(Object.fromEntries(unseen(position))[9], 2);
});

test("the table says what fits, why a card does not, and what a score means", () => {
  const position = follow(deal, "");
  assert.equal(prompt(position, fits), "Play an 8 or a 10, or draw");
  assert.equal(refusal("no_fit", "3", position, fits), "A King won’t go on a 9: it takes an 8 or a 10");
  assert.equal(refusal("no_fit", "1", { ...position, waste: "KD" }, fits), "Nothing goes on a King here: draw");
  assert.match(ending({ ending: "cleared", score: -2 }, { endings: {} }), /score −2, one under for each/);
  assert.equal(spokenColumn(deal.columns[0], 0), "Column 1: 10 of spades, then Jack of hearts");
});

test("the score to beat is the best that is final, until an open hand is as good", () => {
  const seats = [{ ...hand, left: 2 }, { ...hand, done: true, score: 9, time_ms: 1 }, { ...hand, done: true, score: 2, time_ms: 5 }];
  assert.deepEqual(standings(seats), [seats[2], seats[0], seats[1]]);
  assert.equal(toBeat([{ ...hand, left: 10 }, seats[1]]), seats[1]);
  assert.equal(toBeat(seats.slice(0, 2)), undefined);
});

test("retries back off to three seconds, with jitter", () => {
  assert.deepEqual([retryDelay(0, 0), retryDelay(0, 1), retryDelay(30, 1)], [125, 250, 3000]);
});

test("a replay keeps the boards in step, and shortens a long think", () => {
  const timeline = new Timeline([{ moves: "1d", times: [500, 90_000] }, { moves: "dd", times: [700, 700] }]);
  assert.deepEqual([0, 1, 3, 4].map((step) => timeline.lines(step)), [["", ""], ["1", ""], ["1", "dd"], ["1d", "dd"]]);
  assert.deepEqual([0, 1, 2, 3].map((step) => timeline.pause(step)), [500, 200, 120, 2500]);
});

function tapped(guard, ...taps) {
  let line = "";
  const pace = new Pace((move) => void (line += move));
  for (const [move, at] of taps) pace.tap(move, at, guard);
  return line;
}

test("a bounce on a column is one move", () => assert.equal(tapped(GUARDS.finger, ["1", 0], ["1", 80]), "1"));

test("two taps on the stock 300 ms apart are one draw", () => assert.equal(tapped(GUARDS.finger, ["d", 0], ["d", 300]), "d"));

test("quick play is never slowed", () => {
  assert.equal(tapped(GUARDS.finger, ["1", 0], ["1", 150], ["2", 190], ["d", 230], ["2", 270]), "112d2");
});

test("an unsteady hand has a longer guard, on the next column too", () => {
  assert.equal(tapped(GUARDS.steady, ["1", 0], ["2", 200], ["1", 600], ["1", 800]), "11");
});

test("with the connection up, the idle warning counts down and is spoken once", () => {
  const game = racing({ idle_ends_in_ms: 8000 });
  assert.equal(notice(game, null, "", 1000).text, "Still there? Move within 7 s, or your hand ends.");
  assert.equal(notice(game, null, "", 1000).spoken, notice(game, null, "", 2000).spoken);
});

test("one who has moved is not told to move", () => {
  const game = racing({ idle_ends_in_ms: 8000 });
  play(game, "1");
  assert.equal(notice(game, null, "", 1000).text, "");
});

test("there is no idle warning when the clock runs out first", () => {
  assert.equal(notice(racing({ idle_ends_in_ms: 12_000 }), null, "", 1000).text, "");
});

test("with the connection down, one message names that as the cause", () => {
  const game = racing({ idle_ends_in_ms: 8000 });
  assert.equal(notice(game, 1006, "A refusal.", 1000).text, "Connection lost. Unless it is back in 7 s, your hand ends.");
  assert.match(notice(game, 1006, "", 9000).text, /Time is up, and moves that were not sent will not count/);
});

test("no move follows the end of a hand that has yet to be sent", () => {
  const game = racing();
  game.stopping = true;
  assert.equal(game.move("1"), "not_playing");
  assert.match(notice(game, 1006, "", 0).text, /over, and waiting to be sent/);
});

test("a name keeps the part in which it differs from one like it", () => {
  const names = ["Christopher A", "Christopher B", "Maximiliana", "Bob", "Bob (2)"];
  const parts = [["Christopher ", "A"], ["Christopher ", "B"], ["Maximiliana", ""], ["Bob", ""], ["Bob ", "(2)"]];
  assert.deepEqual(names.map((name) => splitName(name, names)), parts);
});
