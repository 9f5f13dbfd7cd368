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
