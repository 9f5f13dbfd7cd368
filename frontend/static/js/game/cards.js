// A card is its rank and its suit in two letters: "TH" is the ten of hearts.

import { fill, gettext, pgettext } from "../site/gettext.js";

export const RANKS = "A23456789TJQK";

/** @type {Record<string, string>} The ranks that are not here are named by their numbers. */
const RANK_NAMES = {
  A: pgettext("rank", "Ace"),
  J: pgettext("rank", "Jack"),
  Q: pgettext("rank", "Queen"),
  K: pgettext("rank", "King"),
};

/** @type {Record<string, string>} The pattern of a card's name, by suit. */
const CARD_NAMES = {
  // Translators: a card's name. The rank is a figure from 2 to 10, or Ace, Jack, Queen or King.
  C: gettext("%(rank)s of clubs"),
  D: gettext("%(rank)s of diamonds"),
  H: gettext("%(rank)s of hearts"),
  S: gettext("%(rank)s of spades"),
};

/** @type {Record<string, string>} */
export const ANY_OF_RANK = {
  // Translators: this and the like mean any card of that rank, as in "Play an Ace or a 3".
  A: pgettext("within a sentence", "an Ace"),
  2: pgettext("within a sentence", "a 2"),
  3: pgettext("within a sentence", "a 3"),
  4: pgettext("within a sentence", "a 4"),
  5: pgettext("within a sentence", "a 5"),
  6: pgettext("within a sentence", "a 6"),
  7: pgettext("within a sentence", "a 7"),
  8: pgettext("within a sentence", "an 8"),
  9: pgettext("within a sentence", "a 9"),
  T: pgettext("within a sentence", "a 10"),
  J: pgettext("within a sentence", "a Jack"),
  Q: pgettext("within a sentence", "a Queen"),
  K: pgettext("within a sentence", "a King"),
};

/** @type {Record<string, string>} */
export const ANY_OF_RANK_OPENING = {
  // Translators: this and the like are the subject of a sentence, as in "An Ace won’t go on a 9".
  A: pgettext("opening a sentence", "An Ace"),
  2: pgettext("opening a sentence", "A 2"),
  3: pgettext("opening a sentence", "A 3"),
  4: pgettext("opening a sentence", "A 4"),
  5: pgettext("opening a sentence", "A 5"),
  6: pgettext("opening a sentence", "A 6"),
  7: pgettext("opening a sentence", "A 7"),
  8: pgettext("opening a sentence", "An 8"),
  9: pgettext("opening a sentence", "A 9"),
  T: pgettext("opening a sentence", "A 10"),
  J: pgettext("opening a sentence", "A Jack"),
  Q: pgettext("opening a sentence", "A Queen"),
  K: pgettext("opening a sentence", "A King"),
};

/**
 * Write a rank as it is printed on a card.
 * @param {string} rank
 */
export const rankIndex = (rank) => (rank === "T" ? "10" : rank);

/** @param {string} card */
export function cardName([rank, suit]) {
  return fill(CARD_NAMES[suit], { rank: RANK_NAMES[rank] ?? rankIndex(rank) });
}
