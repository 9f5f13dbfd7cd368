import assert from "node:assert/strict";
import test from "node:test";

import { tipFor } from "../../frontend/static/js/game/tips.js";
import { fits } from "./support/table.js";

/** Each column is written buried card first: "JH/TS 4C" has a ten lying on a Jack. */
function tip(columns, waste, more = {}) {
  const cards = columns.split(" ").map((column) => column.split("/"));
  return tipFor({ columns: cards, waste, stockLeft: 5, run: 0, ...more }, fits);
}

test("of two cards that fit, the tip marks the one that starts the longer run", () => {
  assert.deepEqual(tip("4C/8D QS/JH/TS", "9C"), {
    text: "You have a choice. The marked card starts the longest run.",
    move: "2",
  });
});

test("when nothing fits the tip is to draw, however long the run was", () => {
  assert.deepEqual(tip("4C KS", "9C", { run: 8 }), {
    text: "Nothing fits, so tap the stock to draw. You have 5 draws left.",
    move: "d",
  });
  assert.match(tip("QC", "KC").text, /^Nothing goes on a King/);
});

test("there is no tip while a card is face down, or once no move is left", () => {
  assert.deepEqual([tip("8D", null), tip("4C", "9C", { stockLeft: 0 })], [null, null]);
});
