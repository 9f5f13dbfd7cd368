import assert from "node:assert/strict";
import { test } from "node:test";
import { inColumns, totalInPlay, withOwnHand } from "../../frontend/static/js/game/totals.js";

/** Return what the server tells one entrant of a field, in which each has so many cards left. */
function standingsOf(cardsLeft, you) {
  const field = cardsLeft
    .map((left, id) => ({ id, left, stock_left: 5, total: 0, place: 1 + cardsLeft.filter((n) => n < left).length }))
    .sort((a, b) => a.place - b.place);
  const first = Math.max(0, Math.min(field.findIndex(({ id }) => id === you) - 2, field.length - 5));
  return { you, rows: field.slice(first, first + 5), leaders: field.slice(0, 3) };
}

test("a cleared hand counts its draws to spare", () => {
  assert.equal(totalInPlay({ total: 9, left: 0, stock_left: 3 }), 6);
});

test("the columns add up to the total, however many hands there are", () => {
  const shown = (scores) => inColumns(scores, 3).map(({ label, score }) => `${label}: ${score ?? ""}`);
  assert.deepEqual(shown([4]), ["1: 4", "2: ", "3: "]);
  assert.deepEqual(shown([4, -1, 7, 2, 5]), ["1–3: 10", "4: 2", "5: 5"]);
});

test("an entrant whose table is ahead of the server sees no place that the figures contradict", () => {
  const cardsLeft = [10, 12, 12, 13, 15, 15, 15, 16, 20];
  for (const [you, told] of cardsLeft.entries()) {
    for (let left = told; left >= told - 8; left--) {
      const { rows, leaders } = withOwnHand(standingsOf(cardsLeft, you), { left, stockLeft: 5 });
      for (const one of rows) {
        for (const other of rows) assert.equal(Math.sign(one.place - other.place), Math.sign(one.left - other.left));
      }
      assert.equal(leaders[0].left, Math.min(left, 10));
    }
  }
});
