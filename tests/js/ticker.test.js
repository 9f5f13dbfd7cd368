import assert from "node:assert/strict";
import test from "node:test";

import { Ticker } from "../../frontend/static/js/game/ticker.js";
import { done, playing, race } from "./support/race.js";

/** What a spectator is told of each moment after the first. They are ten seconds apart, unless said. */
function told(moments, apartMs = 10_000) {
  const ticker = new Ticker();
  return moments.flatMap((seats, index) => ticker.follow(race(seats), null, index * apartMs));
}

const line = (seats, you = null) => new Ticker().line(race(seats), you, 0);

test("a long run is told once, and a short one not at all", () => {
  const moments = [20, 17, 14, 13].map((left) => [playing({ left }), playing()]);
  assert.deepEqual(told(moments), ["Ann has played 6 cards in a row."]);
});

test("a draw ends a run", () => {
  const moments = [playing({ left: 20 }), playing({ left: 16 }), playing({ left: 13, stock_left: 7 })];
  assert.deepEqual(told(moments.map((seat) => [seat, playing()])), []);
});

test("a change of lead is told, and a wobble is not", () => {
  const moments = [2, 5.2, 4.8, 8].map((forecast) => [playing({ forecast }), playing()]);
  assert.deepEqual(told(moments), ["Bob takes the lead."]);
});

test("a lead that swings every second is told sparingly", () => {
  const moments = [2, 8, 2, 8, 2].map((forecast) => [playing({ forecast }), playing()]);
  assert.equal(told(moments, 1000).length, 1);
});

test("a finish is told, and then what the last racer needs", () => {
  const moments = [playing(), done(7), done(7)].map((seat) => [seat, playing({ left: 10 })]);
  assert.deepEqual(told(moments), ["Ann has finished with 7 left.", "Bob needs 4 more cards to win."]);
});

test("what is needed counts a head start", () => {
  assert.equal(line([done(7), playing({ left: 10, head_start: 3 })], 1), "You need 1 more card to win.");
});

test("to beat a clear takes one with more to spare", () => {
  assert.equal(line([done(-2), playing()]), "Bob must clear with 3 draws to spare.");
});

test("a clear that is out of reach is called so", () => {
  assert.equal(line([done(-2), playing({ stock_left: 2 })]), "Bob can no longer come out ahead.");
});

test("with no news the line says who leads and why", () => {
  assert.equal(line([playing(), playing({ forecast: 1.8 })]), "Bob leads, on course to score 2.");
});
