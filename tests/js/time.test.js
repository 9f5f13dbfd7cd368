import assert from "node:assert/strict";
import test from "node:test";

import { ranked } from "../../frontend/static/js/game/chances.js";
import { againstTheClock } from "../../frontend/static/js/game/time.js";
import { done, playing, race } from "./support/race.js";

function leader({ endsAt = 600_000, stalledAt = 60_000, connected = true }) {
  const state = race([done(8), playing({ left: 35, stock_left: 16, forecast: 4, connected })]);
  return ranked(againstTheClock(state, { endsAt, stalledAt: new Map([[1, stalledAt]]) }, 0))[0].seat.name;
}

test("a slow racer with time in hand keeps their forecast", () => {
  assert.equal(leader({}), "Bob");
});

test("one whose clock is running out is no favourite", () => {
  assert.equal(leader({ endsAt: 10_000 }), "Ann");
});

test("nor is one who has gone, from the moment that they go", () => {
  assert.equal(leader({ connected: false }), "Ann");
});

function leaderAfterAnAbsenceOf(milliseconds) {
  const state = race([
    playing({ left: 30, forecast: 6, connected: true }),
    playing({ left: 10, forecast: 1, connected: false }),
  ]);
  const deadlines = { endsAt: 600_000, stalledAt: new Map(), awaySince: new Map([[1, 0]]) };
  return ranked(againstTheClock(state, deadlines, milliseconds))[0].seat.name;
}

test("one who is away for a moment keeps their lead while nobody has finished", () => {
  assert.equal(leaderAfterAnAbsenceOf(3000), "Bob");
});

test("one who stays away is no favourite, though nobody has finished", () => {
  assert.equal(leaderAfterAnAbsenceOf(15_000), "Ann");
});
