import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import test from "node:test";

import { chances, percentages } from "../../frontend/static/js/game/chances.js";
import { standings, toBeat } from "../../frontend/static/js/game/standings.js";
import { done, playing, race } from "./support/race.js";

const order = (each) => standings(each).map(({ seat }) => seat);
const shown = (each) => percentages(chances(each));

// The server orders its lists by the same vectors, in tests/rules/test_order_in_play.py.
const vectors = JSON.parse(readFileSync(new URL("../data/order-in-play.json", import.meta.url), "utf8"));
for (const vector of vectors) {
  test(`in play, ${vector.says}`, () => {
    const seats = vector.racers.map(([total, forecast, time_ms]) => playing({ total, forecast, time_ms }));
    assert.deepEqual(order(race(seats)), vector.order);
  });
}

test("a slow racer with more cards left can lead", () => {
  assert.deepEqual(order(race([playing({ left: 12, forecast: 8 }), playing({ left: 25, forecast: 4 })])), [1, 0]);
});

test("a score in hand leads an equal one to come", () => {
  assert.deepEqual(order(race([playing({ forecast: 2 }), done(9), done(2)])), [2, 0, 1]);
});

test("a head start counts towards the lead", () => {
  assert.deepEqual(order(race([playing({ forecast: 4 }), playing({ forecast: 6, head_start: 3 })])), [1, 0]);
});

test("a round's earlier holes count towards the lead", () => {
  assert.deepEqual(order(race([playing({ forecast: 4, total: 9 }), playing({ forecast: 6, total: 2 })])), [1, 0]);
});

test("the score to beat is in one's own cards", () => {
  const each = race([playing({ head_start: 3 }), done(9), done(4)]);
  assert.equal(toBeat(each, each.seats[0]), 7);
});

test("equal hands have equal chances", () => {
  assert.deepEqual(shown(race([playing(), playing(), playing(), playing()])), [25, 25, 25, 25]);
});

test("a lead is worth more as the spread narrows", () => {
  const withSpread = (spread) => shown(race([playing({ forecast: 4, spread }), playing({ forecast: 6, spread })]))[0];
  assert.ok(50 < withSpread(4) && withSpread(4) < withSpread(1));
});

test("one who has already passed the last rival is certain", () => {
  assert.deepEqual(shown(race([done(9), playing({ left: 8, forecast: 5 })])), [0, 100]);
});

test("a faint hope is never shown as none", () => {
  assert.deepEqual(shown(race([done(2), playing({ left: 30, stock_left: 1, forecast: 24, spread: 1 })])), [99, 1]);
});

test("nothing is certain while holes are to come", () => {
  const seats = [done(30, { spread: 5 }), playing({ left: 2, forecast: 1, spread: 5 })];
  assert.deepEqual(shown(race(seats, { holes: 3 })), [1, 99]);
});

test("of two equal scores the later has no chance", () => {
  const seats = [done(3, { time_ms: 10 }), done(3, { time_ms: 20 }), playing()];
  assert.equal(shown(race(seats))[1], 0);
});
