import assert from "node:assert/strict";
import test from "node:test";

import { retryDelay } from "../../frontend/static/js/match/socket.js";

test("retries back off to three seconds, with jitter", () => {
  assert.deepEqual([retryDelay(0, 0), retryDelay(0, 1), retryDelay(30, 1)], [125, 250, 3000]);
});
