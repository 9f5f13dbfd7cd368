import assert from "node:assert/strict";
import test from "node:test";

import { standings, toBeat } from "../../frontend/static/js/game/standings.js";
import { hand } from "./support/table.js";

const seats = [
  { ...hand, left: 2 },
  { ...hand, done: true, score: 9, time_ms: 1 },
  { ...hand, done: true, score: 2, time_ms: 5 },
];

test("a score already reached leads an equal one to come", () => {
  assert.deepEqual(standings(seats), [seats[2], seats[0], seats[1]]);
});

test("the score to beat is the best that is final", () => {
  assert.equal(toBeat([{ ...hand, left: 10 }, seats[1]]), seats[1]);
});

test("there is no score to beat once an open hand is as good", () => {
  assert.equal(toBeat(seats.slice(0, 2)), undefined);
});

test("a head start counts towards the lead", () => {
  const [strong, weak] = [
    { ...hand, left: 4 },
    { ...hand, left: 6, head_start: 3 },
  ];
  assert.deepEqual(standings([strong, weak]), [weak, strong]);
});

test("a head start comes off a final score too", () => {
  const weak = { ...hand, done: true, score: 4, time_ms: 9, head_start: 3 };
  assert.equal(toBeat([seats[2], weak]), weak);
});

test("there is no score to beat once an open hand is as good with its head start", () => {
  assert.equal(toBeat([{ ...hand, left: 5, head_start: 3 }, seats[2]]), undefined);
});
