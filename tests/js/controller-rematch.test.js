import assert from "node:assert/strict";
import test from "node:test";

import { Tab } from "./support/tab.js";
import { hand, state } from "./support/table.js";

function resultWithKeen(...wishes) {
  const seats = wishes.map((wish, seat) => ({ ...hand, seat, done: true, wants_rematch: wish }));
  return state({}, { phase: "finished", you: null, rematch: "next", seats });
}

test("a player who asked for a rematch goes to it", () => {
  const tab = new Tab(state({ done: true }, { phase: "finished" }));
  tab.controller.want("rematch");
  tab.hear({ type: "rematch", code: "next" });
  assert.deepEqual(tab.visits, ["/m/next/"]);
});

test("a player who did not ask stays with the result", () => {
  const tab = new Tab(state({ done: true }, { phase: "finished" }));
  tab.hear({ type: "rematch", code: "next" });
  assert.deepEqual(tab.visits, []);
});

test("a spectator follows two players into their rematch", () => {
  const tab = new Tab(state({}, { you: null }));
  tab.hear(resultWithKeen(true, true, false));
  assert.deepEqual(tab.visits, ["/m/next/"]);
});

test("a spectator does not follow one player of two", () => {
  const tab = new Tab(state({}, { you: null }));
  tab.hear(resultWithKeen(true, false));
  assert.deepEqual(tab.visits, []);
});

test("a spectator who came after the race stays with its result", () => {
  const tab = new Tab(resultWithKeen(true, true));
  assert.deepEqual(tab.visits, []);
});
