// The line of facts beside the lanes: the hole, the score to beat, who is holding things up, who is watching.

/** @import { Game } from "../game/state.js" */
/** @import { Seat, State } from "../game/types.js" */
import { toBeat } from "../game/standings.js";
import { signed } from "../game/words.js";
import { enable, find, tell } from "../site/dom.js";

const GRACE_SHOWN_SECONDS = 45; // a rival who is merely thinking between moves is not counted down

const [hole, beat, grace, watching, endWait] = ["#hole", "#to-beat", "#grace", "#watching", "#end-wait"].map((id) => find(id));

/** @param {Game} game @param {boolean} isLive Whether the page is hearing from the server. @param {number} now */
export function renderFacts(game, isLive, now) {
  const { state, me } = game;
  if (!state) return;
  const isRacing = isLive && state.phase === "racing";
  const soFar = me && state.hole > 1 && state.phase !== "lobby" ? ` · ${signed(me.total)} so far` : "";
  tell(hole, state.holes > 1 ? `Hole ${state.hole} of ${state.holes}${soFar}` : "");
  tell(beat, isRacing && state.seats.length > 1 ? lead(state, me) : "");
  tell(watching, isLive && state.watching ? `${state.watching} watching` : "");

  const waited = isRacing && !game.playing ? state.seats.filter((seat) => !seat.done && !seat.ghost) : [];
  const stalls = waited.map(({ seat }) => game.stalledAt.get(seat) ?? Infinity);
  const secondsTo = (/** @type {number} */ moment) => Math.max(0, Math.ceil((moment - now) / 1000));
  const [first, last] = [Math.min(...stalls), Math.max(...stalls)];
  const mayEndWait = Boolean(me) && game.endsAt === null && Number.isFinite(first);
  endWait.toggleAttribute("hidden", !mayEndWait);
  enable(endWait, first <= now);

  const isNear = secondsTo(last) <= GRACE_SHOWN_SECONDS || waited.every((seat) => !seat.connected);
  if (mayEndWait && first > now) tell(grace, `You can end the wait in ${secondsTo(first)} s unless someone moves`);
  else if (waited.length && last < (game.endsAt ?? 0) && isNear) tell(grace, `Result in ${secondsTo(last)} s unless someone moves`);
  else tell(grace, "");
}

/** @param {State} state @param {Seat | undefined} me */
function lead({ seats, holes }, me) {
  const best = toBeat(seats);
  if (!best) return "";
  const score = signed(best.score ?? 0);
  const isYoursAlone = best === me && seats.every((seat) => seat === me || seat.score !== me.score);
  if (!isYoursAlone) return `To beat: ${score}`;
  return holes > 1 ? `You lead this hole with ${score}` : `You lead with ${score}`;
}
