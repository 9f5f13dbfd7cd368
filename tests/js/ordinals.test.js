// Pages and scripts must write a place alike, so tests/words/test_ordinals.py checks the pages against the same file.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import test from "node:test";
import { fileURLToPath } from "node:url";

const ORDINALS = JSON.parse(readFileSync(new URL("../data/ordinals.json", import.meta.url), "utf8"));
const PRINT_ORDINALS = fileURLToPath(new URL("support/print-ordinals.js", import.meta.url));

for (const [language, expected] of Object.entries(ORDINALS)) {
  test(`a script writes each place as the language "${language}" does`, () => {
    const printed = execFileSync(process.execPath, [PRINT_ORDINALS, language, ...Object.keys(expected)]);
    assert.deepEqual(JSON.parse(printed), expected);
  });
}
