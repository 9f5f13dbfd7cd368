import assert from "node:assert/strict";
import test from "node:test";

import { Timeline } from "../../frontend/static/js/replay/timeline.js";

const timeline = new Timeline([
  { moves: "1d", times: [500, 90_000] },
  { moves: "dd", times: [700, 700] },
]);

test("a replay keeps the boards in step", () => {
  assert.deepEqual(
    [0, 1, 3, 4].map((step) => timeline.lines(step)),
    [
      ["", ""],
      ["1", ""],
      ["1", "dd"],
      ["1d", "dd"],
    ],
  );
});

test("a replay shortens a long think", () => {
  assert.deepEqual(
    [0, 1, 2, 3].map((step) => timeline.pause(step)),
    [500, 200, 120, 2500],
  );
});

test("by draw, a hand waits for the others' runs before it draws", () => {
  const hands = [
    { moves: "12d3", times: [1, 2, 3, 4] },
    { moves: "dd", times: [50, 60] },
  ];
  const inStep = new Timeline(hands, true);
  assert.deepEqual(
    inStep.steps.map((_, step) => inStep.lines(step).join(" ")),
    [" ", "1 ", "12 ", "12d d", "12d3 d", "12d3 dd"],
  );
});
