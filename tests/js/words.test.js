import assert from "node:assert/strict";
import test from "node:test";

import { positionAfter } from "../../frontend/static/js/game/position.js";
import {
  ending,
  minutes,
  prompt,
  refusal,
  serverRefusal,
  spokenColumn,
  spokenPosition,
  tooLate,
} from "../../frontend/static/js/game/words.js";
import { deal, fits } from "./support/table.js";

const position = positionAfter(deal, "");
const sentences = { endings: { cleared: "You cleared the columns!" }, refusals: {} };

test("the table says what fits", () => {
  assert.equal(prompt(position, fits), "Play an 8 or a 10, or draw");
});

test("the table says why a card does not fit", () => {
  assert.equal(refusal("no_fit", "3", position, fits), "A King won’t go on a 9: it takes an 8 or a 10");
});

test("the table says when no card could fit", () => {
  assert.equal(refusal("no_fit", "1", { ...position, waste: "KD" }, fits), "Nothing goes on a King here: draw");
});

test("the table says what a score means", () => {
  assert.match(ending({ ending: "cleared", score: -2 }, sentences), /score −2, one under for each/);
});

test("an ending has the server's sentence", () => {
  assert.equal(ending({ ending: "cleared", score: 0 }, sentences), "You cleared the columns! You score 0.");
});

test("a column is read from its exposed card on", () => {
  assert.equal(spokenColumn(deal.columns[0], 0), "Column 1: 10 of spades, then Jack of hearts");
});

test("a position is read with its choices", () => {
  const choices = "You can play 10 of spades in column 1 and 8 of diamonds in column 2.";
  assert.equal(spokenPosition(position, fits), `Waste: 9 of clubs. ${choices} 5 left, 16 in the stock.`);
});

test("one late move is singular", () => {
  assert.equal(tooLate(1), "1 move of yours came too late to count.");
});

test("a refusal with an unknown code still says something", () => {
  assert.match(serverRefusal({ code: "new", values: {} }, sentences), /Reload the page/);
});

test("a clock rounds up", () => {
  assert.equal(minutes(59_001), "1:00");
});
