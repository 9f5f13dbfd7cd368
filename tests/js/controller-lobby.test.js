import assert from "node:assert/strict";
import test from "node:test";

import { Tab } from "./support/tab.js";
import { lobby, state } from "./support/table.js";

test("a wish is sent again on a new connection", () => {
  const tab = new Tab(lobby());
  tab.controller.want("ready");
  tab.connect(lobby());
  assert.deepEqual(tab.sent, [{ type: "ready", edition: 0 }]);
});

test("a wish is not sent again with each state", () => {
  const tab = new Tab(lobby());
  tab.controller.want("ready");
  tab.hear(lobby());
  assert.deepEqual(tab.sent, [{ type: "ready", edition: 0 }]);
});

test("leaving stands over an earlier wish to be ready", () => {
  const tab = new Tab(lobby());
  tab.controller.want("ready");
  tab.controller.want("leave");
  tab.connect(lobby());
  assert.deepEqual(tab.sent, [{ type: "leave", seat: 0 }]);
});

test("getting ready stands over an earlier wish to leave", () => {
  const tab = new Tab(lobby());
  tab.controller.want("leave");
  tab.controller.want("ready");
  tab.connect(lobby());
  assert.deepEqual(tab.sent, [{ type: "ready", edition: 0 }]);
});

test("being ready for one hole is not being ready for the next", () => {
  const tab = new Tab(lobby());
  tab.controller.want("ready");
  tab.connect(lobby({}, { hole: 2 }));
  assert.deepEqual(tab.sent, []);
});

test("a hidden page does not say that it is ready", () => {
  const tab = new Tab(lobby());
  tab.controller.want("ready");
  tab.hide();
  tab.connect(lobby());
  assert.deepEqual(tab.sent, []);
});

test("a lobby that came from the queue gets ready by itself", () => {
  const tab = new Tab(lobby({}, { allows: { requeue: true } }));
  assert.deepEqual(tab.sent, [{ type: "ready", edition: 0 }]);
});

test("a newcomer who plays alone is waited for", () => {
  const tab = new Tab(lobby({}, { size: 1 }));
  assert.deepEqual(tab.sent, []);
});

test("one who has played before, and plays alone, is dealt to at once", () => {
  const tab = new Tab(state()).reload(lobby({}, { size: 1 }));
  assert.deepEqual(tab.sent, [{ type: "ready", edition: 0 }]);
});

test("one who asked to leave goes home once the seat is free", () => {
  const tab = new Tab(lobby());
  tab.controller.want("leave");
  tab.hear(lobby({}, { you: null }));
  assert.deepEqual(tab.visits, ["/"]);
});

test("one who is removed is told so", () => {
  const tab = new Tab(lobby());
  tab.hear(lobby({}, { you: null }));
  assert.deepEqual(tab.banner.mentions, ["You no longer have a seat here, but you can watch."]);
});

test("a refusal is worded from its code", () => {
  const tab = new Tab(lobby());
  tab.hear({ type: "error", code: "not_ready", values: { name: "Bob" }, detail: "For scripts." });
  assert.deepEqual(tab.banner.mentions, ["Bob is not ready yet."]);
});

test("a wish that was refused is not sent again", () => {
  const tab = new Tab(lobby());
  tab.controller.want("leave");
  tab.hear({ type: "error", code: "seat_stays", values: {} });
  tab.connect(lobby());
  assert.deepEqual(tab.sent, []);
});

test("a phone that is put away in the lobby hangs up", () => {
  const tab = new Tab(lobby(), { isPhone: true });
  tab.hide();
  assert.equal(tab.connection.isSuspended, true);
});

test("a phone that is taken out again reconnects", () => {
  const tab = new Tab(lobby(), { isPhone: true });
  tab.hide();
  tab.show();
  assert.equal(tab.connection.reconnects, 1);
});

test("a hidden entrant whom a notification will call hangs up, on a computer too", () => {
  const entered = { ...lobby(), allows: { ...lobby().allows, in_step: true } };
  const tabs = [new Tab(entered, { isSubscribed: true }), new Tab(entered), new Tab(lobby(), { isSubscribed: true })];
  for (const tab of tabs) tab.hide();
  assert.deepEqual(
    tabs.map((tab) => tab.connection.isSuspended),
    [true, false, false],
  );
});

test("a computer's hidden lobby stays connected", () => {
  const tab = new Tab(lobby());
  tab.hide();
  assert.equal(tab.connection.isSuspended, false);
});

test("a phone that is put away in a race stays connected", () => {
  const tab = new Tab(state(), { isPhone: true });
  tab.hide();
  assert.equal(tab.connection.isSuspended, false);
});
