// Decide which message the banner shows. There is only one, and it is worked out afresh from the game and the
// connection, so it cannot go stale.

/** @import { Game } from "./state.js" */
import { gettext, joinSentences } from "../site/gettext.js";
import { WAITING_TO_BE_SENT } from "./words.js";

const WARNING_SECONDS = 15;

/** @typedef {{text: string, spoken: string}} StatusMessage `spoken` has no countdown, so it is said only once. */

export const SESSION_ENDED = 4401;
export const SEALED = 4403;
export const NO_MATCH = 4404;
export const MEMBERS_ONLY = 4405;

/** @type {Record<number, string>} After these close codes, the page does not reconnect by itself. */
export const FINAL_CLOSE_CODES = {
  [SEALED]: gettext("This deal is sealed until you have played it yourself."),
  [NO_MATCH]: gettext("This match no longer exists."),
  [MEMBERS_ONLY]: gettext("This race is private."),
  4409: gettext("You have too many tables open. Close some, then reload this one."),
};

export const DATABASE_DOWN = 4503;

/** No server sends this code. The page gives it to itself when pages load and sockets do not. */
export const SOCKETS_BLOCKED = 4000;
export const WHY_NO_SOCKET = gettext(
  "This network or the site’s proxy blocks WebSockets. Try mobile data, or tell the site’s host.",
);

/** @type {Record<number, string>} */
const CAUSES = {
  1009: gettext("That message was too large."),
  [SESSION_ENDED]: gettext("Your sign-in has changed."),
  4429: gettext("Too much was sent too fast."),
  [DATABASE_DOWN]: gettext("Waiting for the site’s database."),
};

/** @param {string} text @param {string} [spoken] @returns {StatusMessage} */
const saying = (text, spoken = text) => ({ text, spoken });

/**
 * Return the message to show now. Its text is empty if there is nothing to say.
 * @param {Game} game
 * @param {number | null} fault The code with which the connection failed, while it is down.
 * @param {string} temporary Something that has just been refused, or has just happened.
 * @param {number} now
 * @returns {StatusMessage}
 */
export function statusMessage(game, fault, temporary, now) {
  if (fault === SOCKETS_BLOCKED) return saying(WHY_NO_SOCKET);
  if (fault !== null)
    return fault in FINAL_CLOSE_CODES ? saying(FINAL_CLOSE_CODES[fault]) : whileDisconnected(game, fault, now);
  if (
    game.playing &&
    !game.hasUnconfirmedMoves &&
    (game.tournament?.awayAt ?? Infinity) - now <= WARNING_SECONDS * 1000
  ) {
    return saying(gettext("Still there? The organiser may go on without you unless you move."));
  }
  if (game.playing && !temporary && game.tournament?.standings.intervention === "cut_short") {
    return saying(game.tournament.intervention);
  }
  const seconds = secondsToStall(game, now);
  if (seconds === null || game.hasUnconfirmedMoves || game.closing) return saying(temporary);
  if (game.endsAt === null) {
    return saying(gettext("Still there? A rival who has finished may go on without you unless you move."));
  }
  return saying(
    gettext("Still there? Move within %(seconds)s s, or your hand ends.", { seconds }),
    gettext("Still there? Move soon, or your hand ends."),
  );
}

/**
 * Return the seconds that the player has left to move while a rival waits, or null if no warning is due.
 * @param {Game} game @param {number} now @returns {number | null}
 */
export function secondsToStall({ me, playing, stalledAt, endsAt }, now) {
  if (!me || !playing) return null;
  const moment = stalledAt.get(me.seat) ?? Infinity;
  const seconds = Math.max(0, Math.ceil((moment - now) / 1000));
  return seconds <= WARNING_SECONDS && moment < (endsAt ?? Infinity) ? seconds : null;
}

/**
 * Return the message for a page that is cut off. It cannot tell whether the site is down, and the clocks with it.
 * @param {Game} game @param {number} fault @param {number} now
 */
function whileDisconnected(game, fault, now) {
  const cause = CAUSES[fault] ?? gettext("Connection lost.");
  const trying = fault === DATABASE_DOWN ? cause : joinSentences(cause, gettext("Reconnecting…"));
  const isBreak = game.state?.phase === "lobby" && game.deal !== null;
  if (game.state?.phase === "countdown" || isBreak) {
    const start = now < game.startsAt ? gettext("Play may start meanwhile.") : gettext("Play may have started.");
    return saying(joinSentences(trying, start));
  }
  if (!game.playing) return saying(trying);
  if (now >= (game.endsAt ?? Infinity)) {
    return saying(joinSentences(cause, gettext("Time is up, unless the site itself is down.")));
  }
  const seconds = game.endsAt === null ? null : secondsToStall(game, now);
  if (seconds === 0) return saying(joinSentences(cause, gettext("A rival has finished, so your hand may have ended.")));
  if (seconds !== null) {
    return saying(
      joinSentences(cause, gettext("With no connection, your hand may end in %(seconds)s s.", { seconds })),
      joinSentences(cause, gettext("With no connection, your hand may end soon.")),
    );
  }
  if (game.closing) return saying(joinSentences(cause, WAITING_TO_BE_SENT));
  return saying(joinSentences(trying, gettext("Your moves count if they arrive in time.")));
}
