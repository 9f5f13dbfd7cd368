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

const PRACTICE = { allows: { help: true }, size: 1 };

test("a new deal in mid-hand ends the hand first, and is played on the same page", () => {
  const tab = new Tab(state({}, PRACTICE));
  tab.play("d");
  tab.controller.newDeal();
  assert.deepEqual(tab.sent.slice(-2), [
    { type: "stop", hole: 1 },
    { type: "rematch", follow: true },
  ]);
  tab.hear({ type: "rematch", code: "next" });
  tab.hear({ type: "rematch", code: "next", followed: true });
  tab.hear(state({}, PRACTICE));
  assert.deepEqual([tab.visits, tab.became, tab.reloads], [[], ["/m/next/"], 0]);
  assert.deepEqual([tab.game.line, tab.game.playing, tab.game.stopping], ["", true, false]);
  assert.deepEqual(
    [...tab.stored.keys()].filter((key) => key.startsWith("unsent")),
    [],
  );
});

test("nothing that is asked while a new deal is on its way reaches that deal", () => {
  const tab = new Tab(state({}, PRACTICE));
  tab.controller.newDeal();
  const sent = [...tab.sent];
  tab.controller.newDeal();
  tab.play("d");
  tab.controller.help.askForHint();
  assert.deepEqual(tab.sent, sent);
  tab.connect(state({}, PRACTICE));
  assert.deepEqual(tab.sent.at(-1), { type: "rematch", follow: true });
});

test("a page that has followed its player to a lobby is loaded afresh", () => {
  const tab = new Tab(state({ done: true }, { ...PRACTICE, phase: "finished" }));
  tab.controller.want("rematch");
  tab.hear({ type: "rematch", code: "next", followed: true });
  tab.hear(state({}, { phase: "lobby", columns: null }));
  assert.equal(tab.reloads, 1);
});
