// A beginner is given a tip for any position, with the move that it speaks of.

/** @import { Position } from "./position.js" */
import { gettext, ngettext } from "../site/gettext.js";
import { DRAW } from "./position.js";

const LONG_RUN = 3;

/**
 * Return the tip for a position. There is none while a drawn card is face down, or once no move is left.
 * @param {Position} position @param {Record<string, string>} fits @returns {{text: string, move: string} | null}
 */
export function tipFor({ columns, waste, stockLeft, run }, fits) {
  if (waste === null) return null;
  const runs = runsFrom(columns, waste, fits);
  const count = Math.max(...runs);
  if (count === 0) return stockLeft ? { text: whyDraw(fits[waste[0]], stockLeft), move: DRAW } : null;
  const move = String(runs.indexOf(count) + 1);
  if (runs.some((length) => length > 0 && length < count)) {
    return { text: gettext("You have a choice. The marked card starts the longest run."), move };
  }
  if (run >= LONG_RUN) return { text: gettext("A good run! Keep going while a card fits."), move };
  return { text: gettext("One higher or lower, in any suit. The marked card fits."), move };
}

/** @param {string} wanted @param {number} count */
function whyDraw(wanted, count) {
  if (!wanted) return gettext("Nothing goes on a King. Tap the stock to draw.");
  return ngettext(
    "Nothing fits, so tap the stock to draw. You have %(count)s draw left.",
    "Nothing fits, so tap the stock to draw. You have %(count)s draws left.",
    count,
    { count },
  );
}

/**
 * Return for each column the length of the longest run that begins with its exposed card, which is 0 if that does not
 * fit.
 * @param {string[][]} columns @param {string} waste @param {Record<string, string>} fits
 * @param {Map<string, number>} [known] The longest run from each position that has been looked at.
 * @returns {number[]}
 */
function runsFrom(columns, waste, fits, known = new Map()) {
  return columns.map((cards, index) => {
    const card = cards.at(-1);
    if (!card || !fits[waste[0]].includes(card[0])) return 0;
    const rest = columns.map((each, at) => (at === index ? each.slice(0, -1) : each));
    const key = `${card[0]} ${rest.map(({ length }) => length)}`;
    const further = known.get(key) ?? Math.max(...runsFrom(rest, card, fits, known));
    known.set(key, further);
    return 1 + further;
  });
}
