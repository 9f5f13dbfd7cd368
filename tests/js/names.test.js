import assert from "node:assert/strict";
import test from "node:test";

import { splitName } from "../../frontend/static/js/game/names.js";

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
