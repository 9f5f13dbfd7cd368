// A name that is too long is cut at its end by the style sheet, since a browser never cuts through a letter or an emoji.
// These functions find the part of a text that it may cut.

const LONG = 14; // A sentence of one line has room for a name of this length.

/**
 * Split a label into the name and the number that tells it from a namesake's, which must stay in sight.
 * @param {string} label @returns {[string, string]}
 */
export function splitLabel(label) {
  const at = label.search(/ \(\d+\)$/);
  return at > 0 ? [label.slice(0, at), label.slice(at)] : [label, ""];
}

/**
 * Split a sentence into its words and the player whom it names, if their name is so long that it may need cutting.
 * @template {{name: string}} Player
 * @param {string} sentence @param {Player[]} players @returns {(string | Player)[]}
 */
export function aroundALongName(sentence, players) {
  const named = players.filter(({ name }) => name.length > LONG && sentence.includes(name));
  const [player] = named.sort((a, b) => b.name.length - a.name.length);
  if (!player) return [sentence];
  const at = sentence.indexOf(player.name);
  return [sentence.slice(0, at), player, sentence.slice(at + player.name.length)];
}
