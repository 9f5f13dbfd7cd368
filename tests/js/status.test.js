import assert from "node:assert/strict";
import test from "node:test";

import { statusMessage } from "../../frontend/static/js/game/status.js";
import { play, racing } from "./support/table.js";

test("with the connection up, the idle warning counts down", () => {
  const game = racing({ idle_ends_in_ms: 8000 });
  assert.equal(statusMessage(game, null, "", 1000).text, "Still there? Move within 7 s, or your hand ends.");
});

test("the idle warning is spoken once", () => {
  const game = racing({ idle_ends_in_ms: 8000 });
  assert.equal(statusMessage(game, null, "", 1000).spoken, statusMessage(game, null, "", 2000).spoken);
});

test("one who has moved is not told to move", () => {
  const game = racing({ idle_ends_in_ms: 8000 });
  play(game, "1");
  assert.equal(statusMessage(game, null, "", 1000).text, "");
});

test("there is no idle warning when the clock runs out first", () => {
  assert.equal(statusMessage(racing({ idle_ends_in_ms: 12_000 }), null, "", 1000).text, "");
});

test("with the connection down, one message names that as the cause", () => {
  const game = racing({ idle_ends_in_ms: 8000 });
  assert.equal(
    statusMessage(game, 1006, "A refusal.", 1000).text,
    "Connection lost. With no connection, your hand may end in 7 s.",
  );
});

test("with the connection down, the end of time is owned up to", () => {
  const game = racing({ idle_ends_in_ms: 8000 });
  assert.match(statusMessage(game, 1006, "", 9000).text, /Time is up, unless the site itself is down/);
});

test("a hand that has yet to be sent says so", () => {
  const game = racing();
  game.stopping = true;
  assert.match(statusMessage(game, 1006, "", 0).text, /over, and waiting to be sent/);
});
