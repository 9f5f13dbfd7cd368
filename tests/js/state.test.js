import assert from "node:assert/strict";
import test from "node:test";

import { Game } from "../../frontend/static/js/game/state.js";
import { answer, play, racing, state } from "./support/table.js";

test("a play shows at once", () => {
  const game = racing();
  play(game, "11");
  assert.equal(game.position().waste, "JH");
});

test("a play that does not fit does not happen", () => {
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

test("a late ack does not take back later moves", () => {
  const game = racing();
  play(game, "11");
  assert.equal(game.receive(answer("ack", "1"), 0), false);
  assert.equal(game.line, "11");
  assert.equal(game.hasUnconfirmedMoves, true);
});

test("a new connection does not take back later moves", () => {
  const game = racing();
  play(game, "11");
  assert.equal(game.receive(state({ moves: "1" }), 0), false);
  assert.equal(game.line, "11");
  assert.equal(game.hasUnconfirmedMoves, true);
});

test("a refusal takes the moves back", () => {
  const game = racing();
  play(game, "11");
  assert.equal(game.receive(answer("reject", ""), 0), true);
});

test("the echoes of a refusal leave the next move alone", () => {
  const game = racing();
  play(game, "11");
  game.receive(answer("reject", ""), 0);
  play(game, "2");
  assert.equal(game.receive(answer("reject", ""), 0), false);
  assert.equal(game.line, "2");
});

test("another tab's move is followed", () => {
  const game = racing();
  assert.equal(game.receive(answer("seat", "1", { seat: 0 }), 0), false);
  assert.equal(game.line, "1");
});

test("another tab's move wins over one of this tab's", () => {
  const game = racing({ moves: "1" });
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
  assert.equal(game.endsAt, 10_000);
  assert.equal(game.stalledAt.get(0), 1500);
});

test("no move follows the end of a hand that has yet to be sent", () => {
  const game = racing();
  game.stopping = true;
  assert.equal(game.move("1"), "not_playing");
});

test("there is no undo where help is not allowed", () => {
  assert.equal(racing({ moves: "1" }).move("u"), "nothing_to_undo");
});

test("a game that is reset is as new, and takes up the first hole of another match", () => {
  const game = racing();
  play(game, "11");
  Object.assign(game, { stopping: true, isCutOff: true });
  const { handNumber } = game;
  game.reset();
  assert.deepEqual(game, new Game());
  game.receive(state(), 0);
  assert.deepEqual([game.line, game.playing, game.handNumber === handNumber], ["", true, false]);
});

test("a player's own counts follow their board while the server is silent", () => {
  const game = racing();
  play(game, "11");
  const left = game.withOwnMoves(game.state).seats.map((seat) => seat.left);
  assert.deepEqual(left, [3, 5]);
});
