// Send extra pings whenever a dead connection must be noticed sooner than the socket would by itself.

/** @import { Dependencies } from "./dependencies.js" */
import { secondsToStall } from "../game/status.js";

const LOBBY = { everyMs: 2500, promisedMs: 7000 };
const STALL = { everyMs: 2000, aheadMs: 5000 };

/** @param {Dependencies} dependencies */
export function startHeartbeat({ game, connection, clock, page }) {
  // In a lobby the page keeps saying that it is there. A hidden one promises nothing, since its timers are slowed.
  clock.every(LOBBY.everyMs, () => {
    const isWaiting = game.me && game.state?.phase === "lobby";
    if (isWaiting && !page.isHidden()) connection.ask({ type: "ping", next_within_ms: LOBBY.promisedMs });
  });

  // A warning to move and the end of the time are true only on a connection that works, so it is probed as they near.
  clock.every(STALL.everyMs, () => {
    const soon = clock.now() + STALL.aheadMs;
    const isNear = secondsToStall(game, soon) !== null || game.isOutOfTime(soon);
    if (game.endsAt !== null && isNear) connection.probe();
  });
}
