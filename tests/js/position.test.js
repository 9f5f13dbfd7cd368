import assert from "node:assert/strict";
import test from "node:test";

import { positionAfter, unseen } from "../../frontend/static/js/game/position.js";
import { deal } from "./support/table.js";

const position = positionAfter({ ...deal, stock: ["9D"] }, "2ud11");

test("a line gives the position, less the moves that were undone", () => {
  assert.equal(position.waste, "JH");
  assert.equal(position.left, 3);
  assert.equal(position.stockLeft, 15);
});

test("a run is counted from the last draw", () => {
  assert.equal(position.run, 2);
});

test("a card that has been seen is not among the unseen", () => {
  assert.equal(Object.fromEntries(unseen(position))[9], 2);
});
