import assert from "node:assert/strict";
import test from "node:test";

import { Unsent } from "../../frontend/static/js/match/unsent.js";
import { memoryIn } from "./support/tab.js";
import { play, racing } from "./support/table.js";

const DAY_MS = 24 * 3_600_000;

function memoryWithUnsent(line) {
  const memory = memoryIn(new Map());
  const game = racing();
  play(game, line);
  new Unsent("/m/old/", memory, () => 0).keep(game);
  return memory;
}

test("the result counts the moves that the server never had", () => {
  const unsent = new Unsent("/m/old/", memoryWithUnsent("11"), () => 0);
  assert.equal(unsent.reportLateMoves(1, 0, "1"), 1);
});

test("another match points to moves that were never owned up to", () => {
  assert.equal(new Unsent("/m/new/", memoryWithUnsent("1"), () => 0).otherMatchWithUnreportedMoves(), "/m/old/");
});

test("moves that were owned up to are not pointed to", () => {
  const memory = memoryWithUnsent("1");
  new Unsent("/m/old/", memory, () => 0).reportLateMoves(1, 0, "");
  assert.equal(new Unsent("/m/new/", memory, () => 0).otherMatchWithUnreportedMoves(), null);
});

test("moves are forgotten after thirty days", () => {
  assert.equal(new Unsent("/m/new/", memoryWithUnsent("1"), () => 31 * DAY_MS).otherMatchWithUnreportedMoves(), null);
});
