// Put the figures, prompts and refusals of a match into words.

/** @import { Hand, Refusal, State } from "./types.js" */
/** @import { Position } from "./position.js" */
/** @import { Fault } from "./state.js" */
import {
  allOf,
  fill,
  gettext,
  joinSentences,
  ngettext,
  oneOf,
  ordinalRules,
  pgettext,
  toATenth,
} from "../site/gettext.js";
import { ANY_OF_RANK, ANY_OF_RANK_OPENING, cardName } from "./cards.js";
import { playable } from "./position.js";

/**
 * The server writes these sentences into the page, by their codes.
 * @typedef {{endings: Record<string, string>, refusals: Record<string, string>}} Sentences
 */

export const SENDING = gettext("Sending…");
export const WAITING_TO_BE_SENT = gettext("Your hand is over, and waiting to be sent.");
export const NEVER_CONFIRMED = gettext("The last hand ended while you were cut off, so its last moves may not count.");

export const TAKEN_BACK = {
  illegal: gettext("That move did not fit, so it was taken back"),
  conflict: gettext("You moved in another window, so this board has caught up"),
};

/** @param {number} number */
export const signed = (number) => String(number).replace("-", "−");

/**
 * Write a place as an ordinal. tests/data/ordinals.json holds this equal to the templates' `ordinal` filter.
 * @param {number} place
 */
export function ordinal(place) {
  /** @type {Record<string, string>} */
  const forms = {
    // Translators: a place. Unicode's ordinal plural rules say which forms your language uses.
    one: pgettext("ordinal: one", "%(place)sst"),
    two: pgettext("ordinal: two", "%(place)snd"),
    few: pgettext("ordinal: few", "%(place)srd"),
    other: pgettext("ordinal: other", "%(place)sth"),
  };
  return fill(forms[ordinalRules.select(place)] ?? forms.other, { place });
}

/** @param {number} milliseconds */
export function minutes(milliseconds) {
  const seconds = Math.max(0, Math.ceil(milliseconds / 1000));
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}

/**
 * Write a time to a tenth of a second, as the templates' `duration` filter does.
 * @param {number} milliseconds
 */
export function duration(milliseconds) {
  const tenths = Math.floor(milliseconds / 100);
  return `${Math.floor(tenths / 600)}:${toATenth.format((tenths % 600) / 10).padStart(4, "0")}`;
}

/**
 * Return the label for the cards left with its placeholder unfilled, for a caller that sets the figure apart.
 * @param {number} count @returns {string}
 */
export function cardsLeftLabel(count) {
  // Translators: the cards that are still in the columns.
  return ngettext("%(count)s left", "%(count)s left", count);
}

/** @param {number} count */
export const cardsLeft = (count) => fill(cardsLeftLabel(count), { count });

/** @param {number} score */
export function scored(score) {
  // Translators: a label beside a player's name.
  return gettext("scored %(score)s", { score: signed(score) });
}

/** @param {string} ranks */
const anyOf = (ranks) => oneOf.format([...ranks].map((rank) => ANY_OF_RANK[rank]));

/** @param {Position} position @param {Record<string, string>} fits */
export function prompt({ waste, stockLeft, left }, fits) {
  if (left === 0) return gettext("Cleared!");
  if (waste === null) return gettext("Drawing…");
  const values = { waste: ANY_OF_RANK[waste[0]], wanted: anyOf(fits[waste[0]]) };
  // Translators: the waste is a rank, such as "a King".
  if (!values.wanted && stockLeft) return gettext("Nothing goes on %(waste)s here: draw", values);
  if (!values.wanted) return gettext("Nothing goes on %(waste)s here", values);
  // Translators: what is wanted is one rank or two, such as "an 8 or a 10".
  if (stockLeft) return gettext("Play %(wanted)s, or draw", values);
  return gettext("Play %(wanted)s. The stock is empty", values);
}

/**
 * @param {Fault} fault
 * @param {string} move
 * @param {Position} position
 * @param {Record<string, string>} fits
 */
export function refusal(fault, move, position, fits) {
  const { waste, columns } = position;
  if (fault === "empty_column") return gettext("That column is empty");
  if (fault === "empty_stock") return gettext("The stock is empty, but a card still fits");
  if (fault === "nothing_to_undo") return gettext("There is no move to take back");
  if (fault === "nothing_to_redo") return gettext("There is no move to make again");
  if (fault === "undone_enough") return gettext("That is all the undoing that one hand can hold: restart it");
  if (fault === "not_playing") return gettext("Your hand is over");
  if (waste === null) return gettext("Waiting for the card you drew");
  if (!fits[waste[0]]) return prompt(position, fits);
  const cards = columns[Number(move) - 1];
  const [rank] = cards[cards.length - 1];
  // Translators: as in "A King won’t go on a 9: it takes an 8 or a 10".
  return gettext("%(tried)s won’t go on %(waste)s: it takes %(wanted)s", {
    tried: ANY_OF_RANK_OPENING[rank],
    waste: ANY_OF_RANK[waste[0]],
    wanted: anyOf(fits[waste[0]]),
  });
}

/** @param {Refusal} error @param {Sentences} sentences */
export function serverRefusal({ code, values }, { refusals }) {
  // A page that was opened before an upgrade can meet a code that it has no sentence for.
  return fill(refusals[code] ?? gettext("That did not work. Reload the page, and try again."), values);
}

/** @param {string} move @param {Position} position */
export function advice(move, { columns }) {
  const card = columns[Number(move) - 1]?.at(-1);
  if (!card) return gettext("Hint: draw");
  // Translators: the card is a name, such as "Jack of hearts".
  return gettext("Hint: play the %(card)s, in column %(column)s", { card: cardName(card), column: move });
}

/** @param {number} count */
export function tooLate(count) {
  return ngettext(
    "%(count)s move of yours came too late to count.",
    "%(count)s moves of yours came too late to count.",
    count,
    { count },
  );
}

/**
 * Say why a hand ended, and what its score means.
 * @param {Hand} hand @param {Sentences} sentences @returns {string}
 */
export function ending({ ending: why, score }, { endings }) {
  if (why === null || score === null) return "";
  return joinSentences(endings[why], meaningOfScore(score));
}

/** @param {number} score */
function meaningOfScore(score) {
  const values = { score: signed(score) };
  if (score > 0) return gettext("You score %(score)s, one for each card left. Lower is better.", values);
  if (score < 0) return gettext("You score %(score)s, one under for each stock card to spare.", values);
  return gettext("You score %(score)s.", values);
}

/**
 * Describe the waste and what fits it, for a screen reader.
 * @param {Position} position @param {Record<string, string>} fits @returns {string}
 */
export function spokenPosition(position, fits) {
  if (position.waste === null) return "";
  const choices = playable(position, fits).flatMap((fit, index) => {
    if (!fit) return [];
    const cards = position.columns[index];
    // Translators: one of the list in "You can play %(choices)s."
    return [gettext("%(card)s in column %(column)s", { card: cardName(cards[cards.length - 1]), column: index + 1 })];
  });
  return joinSentences(
    gettext("Waste: %(card)s.", { card: cardName(position.waste) }),
    choices.length
      ? gettext("You can play %(choices)s.", { choices: allOf.format(choices) })
      : gettext("Nothing fits."),
    // Translators: the cards in the columns, then those in the stock.
    gettext("%(left)s left, %(stock)s in the stock.", { left: position.left, stock: position.stockLeft }),
  );
}

/**
 * Describe a column for a screen reader. `cards` is undefined before the deal.
 * @param {string[] | undefined} cards @param {number} index
 */
export function spokenColumn(cards, index) {
  const column = index + 1;
  if (!cards) return gettext("Column %(column)s: face down", { column });
  if (cards.length === 0) return gettext("Column %(column)s: empty", { column });
  const names = cards.map(cardName).reverse();
  // Translators: adds the next card to a column's cards, which are read out from the exposed one on.
  const inOrder = names.reduce((earlier, next) => gettext("%(earlier)s, then %(next)s", { earlier, next }));
  return gettext("Column %(column)s: %(cards)s", { column, cards: inOrder });
}

/**
 * Describe one card of a column for a screen reader. Depth 0 is the exposed card.
 * @param {string[]} cards @param {number} depth
 */
export function spokenCard(cards, depth) {
  const card = cards[cards.length - 1 - depth];
  // Translators: said of a column.
  if (!card) return gettext("Empty");
  const values = { card: cardName(card), place: depth + 1, count: cards.length };
  if (depth === 0) return gettext("%(card)s, exposed", values);
  // Translators: a card and its place in its column, as in "Jack of hearts, 2 of 5".
  return gettext("%(card)s, %(place)s of %(count)s", values);
}

/**
 * Say who has a head start. The text is empty if all start level.
 * @param {{seats: {seat: number, name: string, head_start: number}[], you: number | null}} race @returns {string}
 */
export function headStarts({ seats, you }) {
  const ahead = seats.filter((seat) => seat.head_start > 0);
  const sentences = ahead.map(({ seat, name, head_start: count }) =>
    seat === you
      ? ngettext("You start %(count)s card ahead.", "You start %(count)s cards ahead.", count, { count })
      : ngettext("%(name)s starts %(count)s card ahead.", "%(name)s starts %(count)s cards ahead.", count, {
          name,
          count,
        }),
  );
  return joinSentences(...sentences);
}

/**
 * Say everyone's totals from earlier holes. The text is empty except during a later hole of a round.
 * @param {State} state @returns {string}
 */
export function totalsSoFar({ seats, you, hole, phase }) {
  if (hole === 1 || phase === "lobby" || phase === "finished" || seats.length === 1) return "";
  const lowestFirst = [...seats].sort((a, b) => a.total - b.total);
  const totals = lowestFirst.map(({ seat, name, total }) =>
    [seat === you ? gettext("You") : name, signed(total)].join(" "),
  );
  return gettext("From earlier hands: %(totals)s.", { totals: allOf.format(totals) });
}
