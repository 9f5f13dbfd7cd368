import assert from "node:assert/strict";
import { test } from "node:test";
import { CrowdTicker, Tournament } from "../../frontend/static/js/game/tournament.js";
import { ordinal } from "../../frontend/static/js/game/words.js";

const row = (id, name, more) => ({ id, name, place: id, left: 30, stock_left: 12, done: false, total: 0, ...more });
const racing = (rows) => ({ phase: "racing", hole: 1, rows, leaders: rows, you: null });

test("places are written as the language writes them", () => {
  assert.deepEqual([1, 2, 3, 11, 22, 113].map(ordinal), ["1st", "2nd", "3rd", "11th", "22nd", "113th"]);
});

test("the clock counts down to the cards, and then to the end", () => {
  const tournament = new Tournament({ phase: "countdown", starts_in_ms: 3000, ends_in_ms: 63_000 }, 1000);
  assert.deepEqual(
    [1000, 3500, 4000, 70_000].map((now) => tournament.clock(now)),
    ["3", "1", "1:00", "0:00"],
  );
});

test("a break is counted down only when its end is near", () => {
  const next = (toStart) => new Tournament({ phase: "lobby", hole: 1, starts_in_ms: toStart }, 0).next(0);
  assert.match(next(600_000), /organiser/);
  assert.match(next(30_000), /in 30 s/);
});

test("the ticker tells of a run, a new leader and a finish, and otherwise of who leads", () => {
  const ticker = new CrowdTicker();
  const told = (now, ...rows) => {
    ticker.follow(racing(rows), now);
    return ticker.sentence(racing(rows), now);
  };
  assert.equal(told(0, row(1, "Ann"), row(2, "Bob", { left: 32 })), "Ann leads the field by 2.");
  assert.equal(told(1000, row(1, "Ann"), row(2, "Bob", { left: 26, total: 6 })), "Bob has played 6 cards in a row.");
  assert.equal(told(6000, row(2, "Bob", { place: 1, left: 23 }), row(1, "Ann", { place: 2 })), "Bob takes the lead.");
  assert.equal(
    told(11_000, row(2, "Bob", { left: 23 }), row(1, "Ann", { done: true, place: 2 })),
    "Ann has finished with 30 left.",
  );
});

test("the ticker takes back a lead that is lost, rather than contradict the table", () => {
  const ticker = new CrowdTicker();
  const level = racing([row(1, "Ann"), row(2, "Bob", { place: 1 })]);
  const ahead = racing([row(1, "Ann", { left: 29 }), row(2, "Bob")]);
  const levelAgain = racing([row(1, "Ann", { left: 29 }), row(2, "Bob", { left: 29, place: 1 })]);
  const told = [level, ahead, levelAgain].map((standings, now) => {
    ticker.follow(standings, now);
    return ticker.sentence(standings, now);
  });
  assert.deepEqual(told, ["The lead is shared.", "Ann takes the lead.", "The lead is shared."]);
});
