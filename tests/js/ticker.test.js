import assert from "node:assert/strict";
import test from "node:test";

import { Ticker } from "../../frontend/static/js/game/ticker.js";
import { done, playing, race } from "./support/race.js";

/** What a spectator is told of each moment after the first. They are ten seconds apart, unless said. */
function told(moments, apartMs = 10_000) {
  const ticker = new Ticker();
  return moments.flatMap((seats, index) => ticker.follow(race(seats), null, index * apartMs));
}

const line = (seats, you = null) => new Ticker().sentence(race(seats), you, 0);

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

test("the screen does not keep a leader who has been overtaken", () => {
  const ticker = new Ticker();
  const moments = [8, 2, 8].map((forecast) => race([playing({ forecast }), playing()]));
  moments.forEach((moment, index) => ticker.follow(moment, null, index * 1000));
  assert.match(ticker.sentence(moments[2], null, 2000), /^Bob leads/);
});

test("a finish is told, and then what the last racer needs", () => {
  const moments = [playing(), done(7), done(7)].map((seat) => [seat, playing({ left: 10 })]);
  assert.deepEqual(told(moments), ["Ann has finished with 7 left.", "Bob must clear 4 more cards to win."]);
});

test("what is needed counts a head start", () => {
  assert.equal(line([done(7), playing({ left: 11, head_start: 3 })], 1), "Clear 2 more cards to win.");
});

test("to beat a clear takes one with more to spare", () => {
  assert.equal(line([done(-2), playing()]), "Bob must clear with 3 draws to spare.");
});

test("a clear that is out of reach is called so", () => {
  assert.equal(line([done(-2), playing({ stock_left: 2 })]), "Bob can no longer get a better score.");
});

test("with no news the line says who leads and why", () => {
  assert.equal(line([playing(), playing({ forecast: 1.8 })]), "Bob leads, heading for 2 cards left.");
});

test("one who is level is not said to be behind", () => {
  assert.equal(line([done(7), playing({ left: 7 })]), "Bob is level. One more card makes sure.");
});

test("in a round the line gives the total", () => {
  const later = race([playing({ total: 30 }), playing({ total: 9 })], { hole: 2, holes: 3 });
  assert.equal(new Ticker().sentence(later, null, 0), "Bob leads, heading for 14 after this hand.");
});

const idle = playing({ left: 35, stock_left: 16, forecast: 4 });

test("a racer who has not moved is never told that they lead, whatever the forecasts", () => {
  const ticker = new Ticker();
  const moments = [35, 30].map((left) => race([idle, playing({ left, stock_left: 11, forecast: left < 35 ? 9 : 4 })]));
  const news = moments.flatMap((moment, index) => ticker.follow(moment, 0, index * 10_000));
  assert.deepEqual(news, ["Bob takes the lead."]);
  assert.equal(ticker.sentence(moments[1], 0, 60_000), "Bob is 5 cards ahead.");
});

test("a racer who has finished leads those with more cards left", () => {
  assert.equal(line([done(4), idle, idle], 0), "You lead by 31 cards.");
});

test("a racer is level only if the figures are, and is told when more than this hand counts", () => {
  assert.equal(line([playing(), playing({ forecast: 0 })], 0), "You are level with Bob.");
  assert.equal(line([playing({ head_start: 3 }), playing({ left: 19 })], 0), "In all, you lead by 2.");
});
