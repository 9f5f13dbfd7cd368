import assert from "node:assert/strict";
import test from "node:test";

import { MEMBERS_ONLY } from "../../frontend/static/js/game/status.js";
import { Tab } from "./support/tab.js";
import { lobby, state } from "./support/table.js";

test("new terms reload the page", () => {
  const tab = new Tab(lobby());
  tab.hear(lobby({}, { edition: 1 }));
  assert.equal(tab.reloads, 1);
});

test("a page that was written for the new terms stays, and gets ready on them", () => {
  const tab = new Tab(lobby({}, { edition: 1 }), { madeFor: { edition: 1 } });
  tab.controller.want("ready");
  assert.equal(tab.reloads, 0);
  assert.deepEqual(tab.sent, [{ type: "ready", edition: 1 }]);
});

test("a page that comes back to new terms does not say again that it is ready", () => {
  const tab = new Tab(lobby());
  tab.controller.want("ready");
  tab.connect(lobby({}, { edition: 1 }));
  assert.deepEqual(tab.sent, []);
});

test("a page that reloads hangs up, so that the next state does not start the reload again", () => {
  const tab = new Tab(lobby({}, { edition: 1 }));
  assert.equal(tab.connection.isSuspended, true);
});

test("a knocker's page reloads once the knock is answered, and not before", () => {
  const tab = new Tab(lobby({}, { you: null, knocking: true }), { madeFor: { isKnocking: true } });
  assert.equal(tab.reloads, 0);
  tab.hear(lobby({}, { you: null, knocking: false }));
  assert.equal(tab.reloads, 1);
});

test("a knock that was answered before the socket opened reloads the page too", () => {
  const tab = new Tab(lobby({}, { knocking: false }), { madeFor: { isKnocking: true, isSeated: false } });
  assert.equal(tab.reloads, 1);
});

test("a stranger's page reloads when the race turns private", () => {
  const tab = new Tab(lobby({}, { you: null }));
  tab.controller.closed(MEMBERS_ONLY);
  assert.equal(tab.reloads, 1);
});

test("a club's lobby waits for its one person, even if they have played before", () => {
  const seats = [{ seat: 0 }, { seat: 1, ghost: true }].map((seat) => ({ ...lobby().seats[0], ...seat }));
  const sentIn = (club) => new Tab(state()).reload(lobby({}, { seats, club, allows: { leaving: true } })).sent;
  assert.deepEqual(sentIn(null), [{ type: "ready", edition: 0 }]);
  assert.deepEqual(sentIn("abc"), []);
});

test("one who was removed before the socket opened is told so", () => {
  const tab = new Tab(lobby({}, { you: null }), { madeFor: { isSeated: true } });
  assert.deepEqual(tab.banner.mentions, ["You no longer have a seat here, but you can watch."]);
});

test("one who never had a seat is not told of losing it", () => {
  const tab = new Tab(lobby({}, { you: null }));
  assert.deepEqual(tab.banner.mentions, []);
});

test("one who has a seat in the next race goes there as soon as it opens", () => {
  const finished = { you: null, phase: "finished" };
  const tab = new Tab(state({}, finished), { madeFor: { isNext: true } });
  tab.hear(state({}, { ...finished, rematch: "def" }));
  assert.deepEqual(tab.visits, ["/m/def/"]);
});

test("a reaction is shown", () => {
  const tab = new Tab(state());
  const reaction = { type: "reaction", seat: 1, phrase: "nice" };
  tab.hear(reaction);
  assert.deepEqual(tab.reactions, [reaction]);
});
