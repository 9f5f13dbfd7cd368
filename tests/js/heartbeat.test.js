import assert from "node:assert/strict";
import test from "node:test";

import { Tab } from "./support/tab.js";
import { lobby, state } from "./support/table.js";

test("a lobby keeps saying that it is there", () => {
  const tab = new Tab(lobby());
  tab.clock.pass(2500);
  assert.deepEqual(tab.sent, [{ type: "ping", next_within_ms: 7000 }]);
});

test("a hidden lobby promises nothing", () => {
  const tab = new Tab(lobby());
  tab.hide();
  tab.clock.pass(2500);
  assert.deepEqual(tab.sent, [{ type: "ping" }]);
});

test("the connection is tried while a warning to move is near", () => {
  const tab = new Tab(state({ idle_ends_in_ms: 8000 }));
  tab.clock.pass(2000);
  assert.equal(tab.connection.probes, 1);
});

test("the connection is tried as the time runs out", () => {
  const tab = new Tab(state());
  tab.clock.pass(2000);
  assert.equal(tab.connection.probes, 0);
  tab.clock.pass(2000);
  assert.equal(tab.connection.probes, 1);
});
