// These are the sentences of the ticker.

/** @import { Seat } from "./types.js" */
import { gettext, ngettext } from "../site/gettext.js";
import { signed } from "./words.js";

/** @param {Pick<Seat, "name">} seat @param {number} count */
export const onARun = ({ name }, count) =>
  ngettext("%(name)s has played %(count)s card in a row.", "%(name)s has played %(count)s cards in a row.", count, {
    name,
    count,
  });

/** @param {Pick<Seat, "name">} seat @param {boolean} isYou */
export const inTheLead = ({ name }, isYou) =>
  isYou ? gettext("You take the lead.") : gettext("%(name)s takes the lead.", { name });

/** @param {Pick<Seat, "name" | "left" | "score">} seat */
export function finished({ name, left, score }) {
  if (left === 0)
    return gettext("%(name)s has cleared every card, for %(score)s!", { name, score: signed(score ?? 0) });
  return ngettext("%(name)s has finished with %(left)s left.", "%(name)s has finished with %(left)s left.", left, {
    name,
    left,
  });
}

/**
 * Tell a racer how they stand against their best rival. `count` is how many cards they are ahead, or behind if it is
 * negative. `isOverall` is whether earlier hands or head starts are counted in.
 * @param {Seat} rival @param {number} count @param {boolean} isOverall
 */
export function against({ name }, count, isOverall) {
  const cards = Math.abs(count);
  const values = { name, cards };
  if (isOverall) {
    if (count > 0) return gettext("In all, you lead by %(cards)s.", values);
    if (count < 0) return gettext("In all, %(name)s is %(cards)s ahead of you.", values);
    return gettext("In all, you are level with %(name)s.", values);
  }
  if (count > 0) return ngettext("You lead by %(cards)s card.", "You lead by %(cards)s cards.", cards, values);
  if (count === 0) return gettext("You are level with %(name)s.", values);
  return leadsBy({ name }, cards, false);
}

/**
 * Say how far somebody else leads by the figures. `isOverall` is whether head starts are counted in.
 * @param {Pick<Seat, "name">} leader @param {number} cards @param {boolean} isOverall
 */
export function leadsBy({ name }, cards, isOverall) {
  const values = { name, cards };
  if (isOverall) return gettext("In all, %(name)s leads by %(cards)s.", values);
  return ngettext("%(name)s is %(cards)s card ahead.", "%(name)s is %(cards)s cards ahead.", cards, values);
}

/**
 * Tell a spectator who leads, and what they are heading for. `isClear` is whether they lead by a wide margin.
 * @param {Seat} leader @param {boolean} isClear
 */
export function ahead({ name, done, forecast }, isClear) {
  if (done) return gettext("%(name)s has the score to beat.", { name });
  const left = Math.round(forecast);
  const values = { name, left };
  if (left <= 0) return gettext("%(name)s leads, and may clear every card.", values);
  if (isClear)
    return ngettext(
      "%(name)s leads, heading for %(left)s card left.",
      "%(name)s leads, heading for %(left)s cards left.",
      left,
      values,
    );
  return ngettext(
    "%(name)s just leads, heading for %(left)s card left.",
    "%(name)s just leads, heading for %(left)s cards left.",
    left,
    values,
  );
}

/**
 * Say who leads over several holes, and what total they are heading for.
 * @param {Pick<Seat, "name" | "total" | "forecast">} leader
 */
export function aheadOverall({ name, total, forecast }) {
  const values = { name, total: signed(Math.round(total + forecast)) };
  return gettext("%(name)s leads, heading for %(total)s after this hand.", values);
}

export const TOO_CLOSE = gettext("Too close to call.");

/**
 * Say what the last racer who is still playing needs to win. `level` is the score that would tie.
 * @param {Seat} seat @param {number} level @param {boolean} isYou
 */
export function needs({ name, left, stock_left }, level, isYou) {
  if (left < level)
    return isYou ? gettext("You have done enough to win.") : gettext("%(name)s has done enough to win.", { name });
  if (level <= -stock_left)
    return isYou
      ? gettext("You can no longer get a better score.")
      : gettext("%(name)s can no longer get a better score.", { name });
  if (level <= 0) return needsAClear(name, 1 - level, isYou);
  // A tie goes to whoever got there first, which is not known until the hand ends.
  if (left === level && isYou) return gettext("You are level. One more card makes sure.");
  if (left === level) return gettext("%(name)s is level. One more card makes sure.", { name });
  const count = left - level + 1;
  if (isYou)
    return ngettext("Clear %(count)s more card to win.", "Clear %(count)s more cards to win.", count, { count });
  return ngettext(
    "%(name)s must clear %(count)s more card to win.",
    "%(name)s must clear %(count)s more cards to win.",
    count,
    {
      name,
      count,
    },
  );
}

/** @param {string} name @param {number} count @param {boolean} isYou */
function needsAClear(name, count, isYou) {
  if (isYou)
    return ngettext(
      "To win, clear with %(count)s draw to spare.",
      "To win, clear with %(count)s draws to spare.",
      count,
      { count },
    );
  return ngettext(
    "%(name)s must clear with %(count)s draw to spare.",
    "%(name)s must clear with %(count)s draws to spare.",
    count,
    { name, count },
  );
}
