import assert from "node:assert/strict";
import test from "node:test";

import { DrillSet } from "../../frontend/static/js/game/drill-set.js";

function answered(...results) {
  const set = new DrillSet([]);
  results.forEach((isRight, index) => {
    set.open(index, `drill ${index}`);
    set.answer(index, "d", isRight);
  });
  return set;
}

test("the first answer at a place stands", () => {
  const set = answered(false);
  assert.equal(set.open(0, "drill 0"), "d");
  set.answer(0, "3", true);
  assert.equal(set.after(0).right, "0");
});

test("going on from an earlier place leads through the same drills, to the same tally", () => {
  const set = answered(true, true, false);
  assert.deepEqual(set.after(0), { done: "1", right: "1", key: "drill 1" });
  assert.deepEqual(set.after(2), { done: "3", right: "2", key: undefined });
});

test("a drill that was skipped gives its place to the next", () => {
  const set = answered(true);
  set.open(1, "skipped");
  assert.equal(set.open(1, "another"), undefined);
  assert.equal(set.after(0).key, "another");
});

test("another drill at a place that has been answered does not count", () => {
  const set = answered(false);
  assert.equal(set.open(0, "another"), undefined);
  set.answer(0, "3", true);
  assert.equal(set.after(0).right, "0");
});

test("a set that is opened by its address alone keeps its counts", () => {
  const set = DrillSet.counted(3, 2);
  set.answer(3, "d", true);
  assert.deepEqual(set.after(3), { done: "4", right: "3", key: undefined });
});
