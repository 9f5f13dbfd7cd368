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
