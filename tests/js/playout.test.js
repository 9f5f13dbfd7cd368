import assert from "node:assert/strict";
import test from "node:test";

import { MOVE_MS, PlayOut } from "../../frontend/static/js/game/playout.js";
import { done, playing, race } from "./support/race.js";

const before = race([playing(), playing({ ghost: true, moves: "1d", left: 34, stock_left: 15 })]);
const after = race([done(9), done(31, { ghost: true, moves: "1d23d4", stock_left: 14 })], { phase: "finished" });

function jumped() {
  const playOut = new PlayOut();
  playOut.follow(before, 0);
  playOut.follow(after, 1000);
  return playOut;
}

test("a bot that has jumped to its end is shown move by move", () => {
  const playOut = jumped();
  const shown = [0, 1, 3, 4].map((moves) => playOut.shown(after, 1000 + moves * MOVE_MS).seats[1]);
  assert.deepEqual(
    shown.map(({ moves, left, score }) => [moves, left, score]),
    [
      ["1d", 34, null],
      ["1d2", 33, null],
      ["1d23d", 32, null],
      ["1d23d4", 31, 31],
    ],
  );
});

test("it can be skipped", () => {
  const playOut = jumped();
  playOut.skip();
  assert.equal(playOut.shown(after, 1000), after);
});

test("a race that was over when the page opened is not played out", () => {
  const playOut = new PlayOut();
  playOut.follow(after, 0);
  assert.equal(playOut.isOn(0), false);
});

test("a bot that finishes while a person plays on is not played out, then or later", () => {
  const playOut = new PlayOut();
  playOut.follow(before, 0);
  playOut.follow(race([playing(), after.seats[1]]), 1000);
  assert.equal(playOut.isOn(1000), false);
  playOut.follow(after, 9000);
  assert.equal(playOut.isOn(9000), false);
});

test("someone who plays at their own pace does not wait for a ghost to be played out", () => {
  const [playOut, allows] = [new PlayOut(), { own_pace: true }];
  playOut.follow({ ...before, allows }, 0);
  playOut.follow({ ...after, allows }, 1000);
  assert.equal(playOut.isOn(1000), false);
});
