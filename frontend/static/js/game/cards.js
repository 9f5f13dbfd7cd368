// A card is its rank and its suit in two letters: "TH" is the ten of hearts.

export const RANKS = "A23456789TJQK";

/** @type {Record<string, string>} */
const RANK_NAMES = { A: "Ace", T: "10", J: "Jack", Q: "Queen", K: "King" };
/** @type {Record<string, string>} */
const SUIT_NAMES = { C: "clubs", D: "diamonds", H: "hearts", S: "spades" };

/** @param {string} rank As printed on a card. */
export const rankIndex = (rank) => (rank === "T" ? "10" : rank);

/** @param {string} rank */
export const rankName = (rank) => RANK_NAMES[rank] ?? rank;

/** @param {string} rank "an 8", "a King" */
export const aRank = (rank) => `${"A8".includes(rank) ? "an" : "a"} ${rankName(rank)}`;

/** @param {string} card */
export const cardName = (card) => `${rankName(card[0])} of ${SUIT_NAMES[card[1]]}`;
