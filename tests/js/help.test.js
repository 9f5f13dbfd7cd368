import assert from "node:assert/strict";
import test from "node:test";

import { Tab } from "./support/tab.js";
import { answer, state } from "./support/table.js";

const practice = (more = {}) => new Tab(state({}, { allows: { help: true }, ...more }));
const DRAWS = "d".repeat(16);
const STOCK = Array(16).fill("KD");

function stuckButUnanswered() {
  const tab = practice({ stock: STOCK });
  tab.play(DRAWS);
  return tab;
}

const STUCK = answer("ack", DRAWS, { stock: STOCK, done: true, ending: "stuck" });

test("an undo is sent as a move", () => {
  const tab = practice();
  tab.play("1");
  tab.controller.help.undo();
  assert.equal(tab.sent.at(-1).moves, "1u");
});

test("an undo of the last move waits until the server has ended the hand", () => {
  const tab = stuckButUnanswered();
  tab.controller.help.undo();
  assert.equal(tab.endsUndone, 0);
  tab.hear(STUCK);
  assert.equal(tab.endsUndone, 1);
});

test("a late undo is made once", () => {
  const tab = stuckButUnanswered();
  tab.controller.help.undo();
  tab.hear(STUCK);
  tab.hear({ type: "pong" });
  assert.equal(tab.endsUndone, 1);
});

test("no hint is asked for where help is not allowed", () => {
  const tab = new Tab(state());
  tab.controller.help.askForHint();
  assert.deepEqual(tab.sent, []);
});

test("a hint is put into words", () => {
  const tab = practice();
  tab.hear({ type: "hint", hole: 1, moves: "", move: "1" });
  assert.deepEqual(tab.remarks, ["Hint: play the 10 of spades, in column 1"]);
});

test("a hint for an earlier position is not said", () => {
  const tab = practice();
  tab.play("2");
  tab.hear({ type: "hint", hole: 1, moves: "", move: "1" });
  assert.deepEqual(tab.remarks, []);
});

test("what was undone is redone in order, and no further", () => {
  const tab = practice();
  tab.play("11uu");
  for (let times = 0; times < 3; times++) tab.controller.help.redo();
  assert.equal(tab.sent.at(-1).moves, "11uu11");
});

test("making an undone move by hand keeps the rest to redo, and another move drops them", () => {
  const [same, other] = [practice(), practice()];
  same.play("11uu1r");
  other.play("11uu2r");
  assert.deepEqual([same.game.line, other.game.line], ["11uu11", "11uu2"]);
});

test("a redo survives a reload", () => {
  const tab = new Tab(state({ moves: "1u" }, { allows: { help: true } }));
  tab.controller.help.redo();
  assert.equal(tab.game.line, "1u1");
});
