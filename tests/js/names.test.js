import assert from "node:assert/strict";
import test from "node:test";

import { shortened, splitName } from "../../frontend/static/js/game/names.js";

test("a name keeps the part in which it differs from one like it", () => {
  const names = ["Christopher A", "Christopher B", "Maximiliana", "Bob", "Bob (2)"];
  const parts = [
    ["Christopher ", "A"],
    ["Christopher ", "B"],
    ["Maximiliana", ""],
    ["Bob", ""],
    ["Bob ", "(2)"],
  ];
  assert.deepEqual(
    names.map((name) => splitName(name, names)),
    parts,
  );
});

test("a short name is one word, however like another it begins", () => {
  assert.deepEqual(splitName("Martin", ["Martin", "María"]), ["Martin", ""]);
});

test("a long name is cut in its middle, so that a sentence keeps its figure", () => {
  assert.equal(shortened("Maximiliana Wolkenstein"), "Maximili…tein");
  assert.equal(shortened("Maximiliana"), "Maximiliana");
});
