// A row of facts stands beside the lanes: the hole, the score to beat, the wait for others, and who is watching.

/** @import { Game } from "../game/state.js" */
/** @import { Seat, State } from "../game/types.js" */
import { toBeat } from "../game/standings.js";
import { signed } from "../game/words.js";
import { enable, find, writeOrHide } from "../site/dom.js";
import { gettext, ngettext } from "../site/gettext.js";

const GRACE_SHOWN_SECONDS = 45; // A rival who is merely thinking between moves is not counted down.

const [hole, beat, grace, watching, endWait] = ["#hole", "#to-beat", "#grace", "#watching", "#end-wait"].map((id) =>
  find(id),
);
const untilEndWait = find("#until-end-wait");

/**
 * Show the facts. `isLive` is whether the page is hearing from the server.
 * @param {Game} game @param {boolean} isLive @param {number} now
 */
export function renderFacts(game, isLive, now) {
  const { state, me } = game;
  if (!state) return;
  const isRacing = isLive && state.phase === "racing";
  document.querySelector("#status")?.toggleAttribute("hidden", !isLive);
  writeOrHide(hole, state.holes > 1 ? progress(state, me) : "");
  writeOrHide(beat, isRacing ? target(state, me, game.position()?.left ?? 0) : "");
  const count = state.watching;
  writeOrHide(watching, isLive && count ? ngettext("%(count)s watching", "%(count)s watching", count, { count }) : "");

  const waited = isRacing && !game.playing ? state.seats.filter((seat) => !seat.done && !seat.ghost) : [];
  const stalls = waited.map(({ seat }) => game.stalledAt.get(seat) ?? Infinity);
  const secondsTo = (/** @type {number} */ moment) => Math.max(0, Math.ceil((moment - now) / 1000));
  const [first, last] = [Math.min(...stalls), Math.max(...stalls)];
  const mayEndWait = Boolean(me) && game.endsAt === null && Number.isFinite(first);
  endWait.toggleAttribute("hidden", !mayEndWait);
  enable(endWait, first <= now);
  const seconds = mayEndWait ? secondsTo(first) : 0;
  writeOrHide(untilEndWait, seconds ? gettext("in %(seconds)s s", { seconds }) : "");

  const isNear = secondsTo(last) <= GRACE_SHOWN_SECONDS || waited.every((seat) => !seat.connected);
  if (waited.length && last < (game.endsAt ?? 0) && isNear) {
    writeOrHide(grace, gettext("Result in %(seconds)s s unless someone moves", { seconds: secondsTo(last) }));
  } else {
    writeOrHide(grace, "");
  }
}

/** @param {State} state @param {Seat | undefined} me */
function progress(state, me) {
  const values = { hole: state.hole, holes: state.holes };
  const hasTotal = me && state.hole > 1 && state.phase !== "lobby";
  if (!hasTotal) return gettext("Hand %(hole)s of %(holes)s", values);
  return gettext("Hand %(hole)s of %(holes)s · %(total)s so far", { ...values, total: signed(me.total) });
}

/**
 * Say the score to beat, for a racer who is still playing the last hole. For anyone else the text is empty.
 * @param {State} state @param {Seat | undefined} me @param {number} left
 */
function target(state, me, left) {
  const score = me && !me.done && state.hole === state.holes ? toBeat(state, me) : null;
  return score === null || score > left ? "" : gettext("To beat: %(score)s", { score: signed(score) });
}
