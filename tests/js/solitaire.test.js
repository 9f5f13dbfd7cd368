import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import test from "node:test";

import { Game } from "../../frontend/static/js/game/state.js";
import { Solitaire } from "../../frontend/static/js/offline/solitaire.js";

const fits = { 2: "3", 3: "24", 4: "3", K: "" };
const deal = (columns) => ({
  columns: [...columns, [], [], [], [], []],
  waste: "2C",
  stock: Array(16).fill("KC"),
});
const pack = { fits, deals: [deal([["3C"], ["4C"]]), deal([["4D"], ["4H"]])] };

function open(stored = new Map(), deals = pack) {
  const game = new Game();
  const memory = { recall: (key) => stored.get(key) ?? null, remember: (key, value) => stored.set(key, value) };
  const solitaire = new Solitaire(game, deals, memory, 0);
  const play = (line) => [...line].forEach((move) => game.move(move) || solitaire.moved());
  return { game, solitaire, play, stored };
}

test("a clear scores the stock to spare, and its last move can be taken back", () => {
  const { game, solitaire, play } = open();
  play("12");
  assert.deepEqual([game.me.ending, game.me.score], ["cleared", -16]);
  solitaire.reopen();
  assert.deepEqual([game.playing, game.position().waste], [true, "3C"]);
});

test("a hand is stuck once the stock is gone, and the deals go round", () => {
  const { game, solitaire, play } = open();
  solitaire.deal();
  play("d".repeat(16));
  assert.deepEqual([game.me.ending, game.me.score], ["stuck", 2]);
  solitaire.deal();
  assert.deepEqual([game.line, game.deal.columns[0]], ["", ["3C"]]);
});

test("a hand survives closing the page, even if the pack has changed, and undoing has no limit", () => {
  const { play, stored } = open();
  play("du".repeat(600) + "1");
  const { game } = open(stored, { fits, deals: [pack.deals[1]] });
  assert.deepEqual([game.line, game.position().waste], ["1", "3C"]);
});

test("what was undone can be redone after the page was closed", () => {
  const { play, stored } = open();
  play("1duu");
  const again = open(stored);
  again.play("rrr");
  assert.equal(again.game.line, "1d");
});

// tests/rules/test_offline_vectors.py checks the server against the same file.
const vectors = JSON.parse(readFileSync(new URL("../data/offline-hands.json", import.meta.url), "utf8"));

for (const { deal: number, line, waste, legal, ending, score } of vectors.hands) {
  test(`deal ${number} after "${line}" is as the server would have it`, () => {
    const after = () => {
      const table = open(new Map(), { fits: vectors.fits, deals: [vectors.deals[number]] });
      table.play(line);
      return table.game;
    };
    const taken = [..."1234567d"].filter((move) => !after().move(move)).join("");
    const game = after();
    assert.deepEqual([game.position().waste, taken, game.me.ending, game.me.score], [waste, legal, ending, score]);
  });
}
