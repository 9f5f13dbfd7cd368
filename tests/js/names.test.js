import assert from "node:assert/strict";
import test from "node:test";

import { aroundALongName, splitLabel } from "../../frontend/static/js/game/names.js";

test("a namesake's number is kept apart from the name, which may be cut", () => {
  assert.deepEqual(splitLabel("Christopher Featherstone (2)"), ["Christopher Featherstone", " (2)"]);
});

test("any other name is one piece, however like another it begins", () => {
  for (const name of ["Christopher Featherstone", "Martin", "(2)", "Jo (2) 👨‍👩‍👧‍👦"]) {
    assert.deepEqual(splitLabel(name), [name, ""]);
  }
});

test("a long name is set apart whole, so that a sentence keeps its figure when the name is cut", () => {
  const [long, longer, short] = ["Maximiliana Wolken", "Maximiliana Wolkenstein", "Max"].map((name) => ({ name }));
  const players = [long, longer, short];
  assert.deepEqual(aroundALongName("Maximiliana Wolkenstein has 3.", players), ["", longer, " has 3."]);
  assert.deepEqual(aroundALongName("Max has 3.", players), ["Max has 3."]);
});
