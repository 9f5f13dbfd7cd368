// What the table says.

/** @import { Hand } from "./types.js" */
/** @import { Position } from "./position.js" */
/** @import { Fault } from "./state.js" */
import { aRank, cardName } from "./cards.js";
import { playable } from "./position.js";

/** @param {number} number @param {string} noun */
export const count = (number, noun) => `${number} ${noun}${number === 1 ? "" : "s"}`;

/** @param {number} number */
export const signed = (number) => String(number).replace("-", "−");

/** @param {string} sentence */
const capital = (sentence) => sentence[0].toUpperCase() + sentence.slice(1);

const listing = new Intl.ListFormat("en-GB");

/** @param {number} milliseconds */
export function minutes(milliseconds) {
  const seconds = Math.max(0, Math.ceil(milliseconds / 1000));
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}

/** @param {Position} position @param {Record<string, string>} fits */
export function prompt({ waste, stockLeft, left }, fits) {
  if (left === 0) return "Cleared!";
  if (waste === null) return "Drawing…";
  const wanted = [...fits[waste[0]]].map(aRank).join(" or ");
  if (!wanted) return `Nothing goes on ${aRank(waste[0])} here${stockLeft ? ": draw" : ""}`;
  return `Play ${wanted}${stockLeft ? ", or draw" : ". The stock is empty"}`;
}

/**
 * @param {Fault} fault
 * @param {string} move
 * @param {Position} position
 * @param {Record<string, string>} fits
 */
export function refusal(fault, move, position, fits) {
  const { waste, columns } = position;
  if (fault === "empty_column") return "That column is empty";
  if (fault === "empty_stock") return "The stock is empty, but a card still fits";
  if (fault === "nothing_to_undo") return "There is no move to take back";
  if (fault === "undone_enough") return "That is all the undoing that one hand can hold: restart it";
  if (fault === "not_playing") return "Your hand is over";
  if (waste === null) return "Waiting for the card you drew";
  if (!fits[waste[0]]) return prompt(position, fits);
  const cards = columns[Number(move) - 1];
  const wanted = [...fits[waste[0]]].map(aRank).join(" or ");
  return `${capital(aRank(cards[cards.length - 1][0]))} won’t go on ${aRank(waste[0])}: it takes ${wanted}`;
}

/** @param {string} move @param {Position} position */
export function advice(move, { columns }) {
  const card = columns[Number(move) - 1]?.at(-1);
  return card ? `The caddie would play the ${cardName(card)}, in column ${move}` : "The caddie would draw";
}

/** @param {number} moves */
export const tooLate = (moves) => `${count(moves, "move")} of yours came too late to count.`;

export const TAKEN_BACK = {
  illegal: "That move did not fit, so it was taken back",
  conflict: "You moved in another window, so this board has caught up",
};

const ENDINGS = {
  cleared: "You cleared the columns!",
  stuck: "The stock is empty and nothing fits.",
  stopped: "You ended your hand.",
  time: "Time is up.",
  idle: "A minute passed without a move after a rival had finished.",
  expired: "The hand was left for a day.",
};

/** @param {Hand} hand @returns {string} Why the hand ended, and what its score means. */
export function ending({ ending: why, score }) {
  if (why === null || score === null) return "";
  if (score > 0) return `${ENDINGS[why]} You score ${score}, one for each card left. Lower is better.`;
  return `${ENDINGS[why]} You score ${signed(score)}${score ? ", one under for each stock card to spare" : ""}.`;
}

/** @param {Position} position @param {Record<string, string>} fits @returns {string} The waste and what fits it. */
export function spokenPosition(position, fits) {
  if (position.waste === null) return "";
  const open = playable(position, fits).flatMap((fit, index) => {
    const cards = position.columns[index];
    return fit ? [`${cardName(cards[cards.length - 1])} in column ${index + 1}`] : [];
  });
  const choice = open.length ? `You can play ${listing.format(open)}` : "Nothing fits";
  return `Waste: ${cardName(position.waste)}. ${choice}. ${position.left} left, ${position.stockLeft} in the stock.`;
}

/** @param {string[]} cards @param {number} index */
export function spokenColumn(cards, index) {
  return `Column ${index + 1}: ${cards.length ? cards.map(cardName).reverse().join(", then ") : "empty"}`;
}
