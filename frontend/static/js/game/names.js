// Find where a long name may be cut short, so that it still differs from the others at the table.

const ALIKE = 3; // A name that shares this many first letters with another needs its end to tell them apart.
const END = 5;
const SHORT = 10; // A word of this many letters always has room, and stays in one piece.
const IN_A_SENTENCE = 14;

/**
 * Split a name into a start that may be cut short and an end that must stay, given everyone's names.
 * @param {string} name
 * @param {string[]} names
 * @returns {[string, string]}
 */
export function splitName(name, names) {
  const letters = [...name];
  const others = names.filter((other) => other !== name);
  const shared = Math.max(0, ...others.map((other) => sharedStart(letters, [...other])));
  if (shared < ALIKE || shared === letters.length) return [name, ""];
  // The end begins with the word in which the names first differ, if the start of that word is near.
  const word = letters.lastIndexOf(" ", shared) + 1;
  if (word === 0 && letters.length <= SHORT) return [name, ""];
  const at = word > 0 && shared - word < END ? word : shared;
  return [letters.slice(0, at).join(""), letters.slice(at).join("")];
}

/** @param {string[]} one @param {string[]} other */
function sharedStart(one, other) {
  const parting = one.findIndex((letter, index) => letter.toLowerCase() !== other[index]?.toLowerCase());
  return parting < 0 ? one.length : parting;
}

/**
 * Cut a long name short in its middle, so that a sentence of one line has room for its point.
 * @param {string} name
 */
export function shortened(name) {
  const letters = name.match(/\P{M}\p{M}*/gu) ?? [];
  return letters.length > IN_A_SENTENCE ? `${letters.slice(0, 8).join("")}…${letters.slice(-4).join("")}` : name;
}
