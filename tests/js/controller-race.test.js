import assert from "node:assert/strict";
import test from "node:test";

import { Tab } from "./support/tab.js";
import { answer, state } from "./support/table.js";

const DATABASE_DOWN = { type: "error", reason: "unavailable" };

test("unanswered moves are sent again on a new connection", () => {
  const tab = new Tab(state());
  tab.play("11");
  tab.connect(state({ moves: "1" }));
  assert.deepEqual(tab.sent, [{ type: "move", hole: 1, moves: "11" }]);
});

test("the connection counts as down until the moves are stored", () => {
  const tab = new Tab(state());
  tab.play("1");
  tab.controller.closed(1006);
  tab.connect(state());
  assert.equal(tab.banner.isDown, true);
  tab.hear(answer("ack", "1"));
  assert.equal(tab.banner.isDown, false);
});

test("unsent moves are resumed after a reload", () => {
  const tab = new Tab(state());
  tab.play("11");
  assert.deepEqual(tab.reload(state()).sent, [{ type: "move", hole: 1, moves: "11" }]);
});

test("an unsent end of the hand is resumed after a reload", () => {
  const tab = new Tab(state());
  tab.controller.stop();
  tab.hear(state());
  assert.deepEqual(tab.reload(state()).sent, [{ type: "stop", hole: 1 }]);
});

test("moves that are stored are no longer kept", () => {
  const tab = new Tab(state());
  tab.play("1");
  tab.hear(answer("ack", "1"));
  assert.deepEqual([...tab.stored.keys()], ["has played"]);
});

test("moves that came too late are owned up to", () => {
  const tab = new Tab(state());
  tab.play("11");
  tab.connect(state({ done: true }));
  assert.deepEqual(tab.banner.mentions, ["2 moves of yours came too late to count."]);
});

test("kept moves that another window has overtaken are owned up to", () => {
  const tab = new Tab(state());
  tab.play("1");
  const reloaded = tab.reload(state({ moves: "2" }));
  assert.deepEqual(reloaded.remarks, ["You moved in another window, so this board has caught up"]);
});

test("an illegal move is owned up to", () => {
  const tab = new Tab(state());
  tab.play("1");
  tab.hear(answer("reject", "", { reason: "illegal" }));
  assert.deepEqual(tab.remarks, ["That move did not fit, so it was taken back"]);
});

test("a page that comes back to a race asks how things stand", () => {
  const tab = new Tab(state());
  tab.hide();
  tab.show();
  assert.equal(tab.connection.reconnects, 1);
});

test("a database that is away is named as the trouble", () => {
  const tab = new Tab(state());
  tab.hear(DATABASE_DOWN);
  assert.equal(tab.banner.fault, 4503);
});

test("a database that is away is tried once, a second after the last refusal", () => {
  const tab = new Tab(state());
  tab.hear(DATABASE_DOWN);
  tab.clock.pass(500);
  tab.hear(DATABASE_DOWN);
  tab.clock.pass(999);
  assert.equal(tab.connection.reconnects, 0);
  tab.clock.pass(1);
  assert.equal(tab.connection.reconnects, 1);
});

test("a table whose seat has gone with a sign-in is loaded again, for the page that says where", () => {
  const tab = new Tab(state());
  tab.controller.closed(4401);
  tab.connect(state({}, { you: null }));
  assert.equal(tab.reloads, 1);
  assert.deepEqual(tab.banner.mentions, []);
});

test("a table that a sign-in has sealed is loaded again, and one that was always sealed is not", () => {
  const tab = new Tab(state());
  tab.controller.closed(4403);
  assert.equal(tab.reloads, 0);
  tab.controller.closed(4401);
  tab.controller.closed(4403);
  assert.equal(tab.reloads, 1);
});

test("a table that keeps its seat through a sign-in goes on", () => {
  const tab = new Tab(state());
  tab.controller.closed(4401);
  tab.connect(state());
  assert.equal(tab.reloads, 0);
});

for (const [cause, cutOff] of [
  ["its socket", (tab) => tab.controller.closed(1006)],
  ["the database", (tab) => tab.hear(DATABASE_DOWN)],
]) {
  test(`a page that has lost ${cause} plays on past its own clock, and takes the server's time afterwards`, () => {
    const tab = new Tab(state());
    cutOff(tab);
    tab.clock.pass(20_000);
    assert.equal(tab.game.isOutOfTime(tab.clock.now()), false);
    tab.play("11");
    tab.connect(state({}, { ends_in_ms: 15_000 }));
    assert.deepEqual(tab.sent, [{ type: "move", hole: 1, moves: "11" }]);
    assert.deepEqual(
      [34_999, 35_000].map((now) => tab.game.isOutOfTime(now)),
      [false, true],
    );
  });
}

test("moves outlast a countdown that an outage has brought back", () => {
  const tab = new Tab(state());
  tab.play("11");
  tab.connect(state({}, { phase: "countdown", columns: null, waste: null }));
  assert.deepEqual(tab.sent, []);
  tab.hear(state());
  assert.deepEqual(tab.sent, [{ type: "move", hole: 1, moves: "11" }]);
});
