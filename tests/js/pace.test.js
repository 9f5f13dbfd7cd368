import assert from "node:assert/strict";
import test from "node:test";

import { GUARDS, Pace } from "../../frontend/static/js/game/pace.js";
import { answer, racing } from "./support/table.js";

function tapped(guard, ...taps) {
  let line = "";
  const pace = new Pace((move) => {
    line += move;
  });
  for (const [move, at] of taps) pace.tap(move, at, guard);
  return line;
}

test("a double click draws once", () => {
  const game = racing();
  const pace = new Pace((move) => game.move(move));
  pace.tap("d", 0, GUARDS.finger);
  game.receive(answer("ack", "d", { stock: ["7D"] }), 20);
  pace.tap("d", 90, GUARDS.finger);
  assert.equal(game.line, "d");
});

test("a tap made while the card turns waits for its face", () => {
  const game = racing();
  const pace = new Pace((move) => game.move(move));
  pace.tap("d", 0, GUARDS.finger);
  game.receive(answer("ack", "d", { stock: ["7D"] }), 20);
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

test("a bounce on a column is one move", () => assert.equal(tapped(GUARDS.finger, ["1", 0], ["1", 80]), "1"));

test("two taps on the stock 300 ms apart are one draw", () =>
  assert.equal(tapped(GUARDS.finger, ["d", 0], ["d", 300]), "d"));

test("quick play is never slowed", () => {
  assert.equal(tapped(GUARDS.finger, ["1", 0], ["1", 150], ["2", 190], ["d", 230], ["2", 270]), "112d2");
});

test("an unsteady hand has a longer guard, on the next column too", () => {
  assert.equal(tapped(GUARDS.steady, ["1", 0], ["2", 200], ["1", 600], ["1", 800]), "11");
});
