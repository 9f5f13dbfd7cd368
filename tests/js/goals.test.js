// The table must tick what the server awards, so tests/course/test_goals.py checks the server against the same file.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import test from "node:test";
import { countFor, standingOf } from "../../frontend/static/js/game/goals.js";

const { columns, cases } = JSON.parse(readFileSync(new URL("../data/goals.json", import.meta.url), "utf8"));
const cards = columns.map((column) => column.split(" "));

for (const [goal, line, standing] of cases) {
  test(`the goal ${goal} is ${standing} after ${line}`, () => {
    assert.equal(standingOf(goal, cards, line), standing);
  });
}

test("good runs and empty columns are counted on the way to their goals", () => {
  const counts = ["runs", "columns", "par"].map((aim) => countFor([aim, 4, 0], cards, "11111d23456d2"));
  assert.deepEqual(counts, [2, 1, 0]);
});
