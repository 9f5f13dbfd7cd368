// Where a long name may be cut short, so that it still differs from the others at the table.

const ALIKE = 3; // a name that shares this many first letters with another needs its end to be told from it
const END = 5;

/**
 * @param {string} name
 * @param {string[]} names Everyone's.
 * @returns {[string, string]} The part that may give way, and the part that stays.
 */
export function splitName(name, names) {
  const letters = [...name];
  const others = names.filter((other) => other !== name);
  const shared = Math.max(0, ...others.map((other) => sharedStart(letters, [...other])));
  if (shared < ALIKE || shared === letters.length) return [name, ""];
  // From the word in which they part, if that is near.
  const word = letters.lastIndexOf(" ", shared) + 1;
  const at = word > 0 && shared - word < END ? word : shared;
  return [letters.slice(0, at).join(""), letters.slice(at).join("")];
}

/** @param {string[]} one @param {string[]} other */
function sharedStart(one, other) {
  const parting = one.findIndex((letter, index) => letter.toLowerCase() !== other[index]?.toLowerCase());
  return parting < 0 ? one.length : parting;
}
