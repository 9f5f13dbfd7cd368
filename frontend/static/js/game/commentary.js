// The ticker's sentences.

/** @import { Seat } from "./types.js" */
import { gettext, ngettext } from "../site/gettext.js";
import { signed } from "./words.js";

/** @param {Seat} seat @param {number} count */
export const onARun = ({ name }, count) =>
  ngettext("%(name)s has played %(count)s card in a row.", "%(name)s has played %(count)s cards in a row.", count, {
    name,
    count,
  });

/** @param {Seat} seat @param {boolean} isYou */
export const inTheLead = ({ name }, isYou) =>
  isYou ? gettext("You take the lead.") : gettext("%(name)s takes the lead.", { name });

/** @param {Seat} seat */
export function finished({ name, left, score }) {
  if (left === 0)
    return gettext("%(name)s has cleared every card, for %(score)s!", { name, score: signed(score ?? 0) });
  return ngettext("%(name)s has finished with %(left)s left.", "%(name)s has finished with %(left)s left.", left, {
    name,
    left,
  });
}

/** @param {Seat} leader @param {boolean} isClear Whether the lead is. @param {boolean} isYou */
export function ahead(leader, isClear, isYou) {
  const values = { name: leader.name, score: signed(Math.round(leader.forecast)) };
  if (leader.done)
    return isYou ? gettext("You lead so far.") : gettext("%(name)s leads, having scored %(score)s.", values);
  if (isYou && isClear) return gettext("You lead, on course to score %(score)s.", values);
  if (isYou) return gettext("You are just ahead, on course to score %(score)s.", values);
  if (isClear) return gettext("%(name)s leads, on course to score %(score)s.", values);
  return gettext("%(name)s is just ahead, on course to score %(score)s.", values);
}

export const LEVEL = gettext("Too close to call.");

/** @param {Seat} seat The last who is playing. @param {number} level The score that would tie. @param {boolean} isYou */
export function needs({ name, left, stock_left }, level, isYou) {
  if (left < level)
    return isYou ? gettext("You have done enough to win.") : gettext("%(name)s has done enough to win.", { name });
  if (level <= -stock_left)
    return isYou
      ? gettext("You can no longer come out ahead.")
      : gettext("%(name)s can no longer come out ahead.", { name });
  if (level <= 0) return needsAClear(name, 1 - level, isYou);
  const count = left - level + 1;
  if (isYou)
    return ngettext("You need %(count)s more card to win.", "You need %(count)s more cards to win.", count, { count });
  return ngettext("%(name)s needs %(count)s more card to win.", "%(name)s needs %(count)s more cards to win.", count, {
    name,
    count,
  });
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
