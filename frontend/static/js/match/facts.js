// The line of facts beside the lanes: the hole, the score to beat, who is holding things up, who is watching.

/** @import { Game } from "../game/state.js" */
import { toBeat } from "../game/standings.js";
import { signed } from "../game/words.js";
import { find, tell } from "../site/dom.js";

const GRACE_SHOWN_SECONDS = 45; // a rival who is merely thinking between moves is not counted down

const [hole, beat, grace, watching] = ["#hole", "#to-beat", "#grace", "#watching"].map((id) => find(id));

/** @param {Game} game @param {number} now */
export function renderFacts(game, now) {
  const { state } = game;
  if (!state) return;
  const best = state.phase === "racing" && state.seats.length > 1 ? toBeat(state.seats) : undefined;
  tell(hole, state.holes > 1 ? `Hole ${state.hole} of ${state.holes}` : "");
  tell(beat, best ? `${best === game.me ? "You lead with" : "To beat:"} ${signed(best.score ?? 0)}` : "");
  tell(watching, state.watching ? `${state.watching} watching` : "");

  const waited = game.playing || state.phase !== "racing" ? [] : state.seats.filter((seat) => !seat.done && !seat.ghost);
  const seconds = Math.ceil((Math.max(...waited.map(({ seat }) => game.idleEndsAt.get(seat) ?? Infinity)) - now) / 1000);
  const shown = Number.isFinite(seconds) && (seconds <= GRACE_SHOWN_SECONDS || waited.every((seat) => !seat.connected));
  tell(grace, shown ? `Result in ${Math.max(0, seconds)} s unless someone moves` : "");
}
