// Print the ordinals of some places as JSON, with the site's own catalogue: `node print-ordinals.js fr 1 2 21`.
// The scripts read the page's language once, as they load, so each language needs a process of its own.

import { readFileSync } from "node:fs";

/** Read the compiled catalogue that the site serves to scripts. English has none. */
function messagesIn(language) {
  if (language === "en") return {};
  const file = readFileSync(new URL(`../../../frontend/locale/${language}/LC_MESSAGES/djangojs.mo`, import.meta.url));
  // A .mo file has a table of originals and one of translations. Each row is a text's length and its offset.
  const [count, originals, translations] = [8, 12, 16].map((offset) => file.readUInt32LE(offset));

  function text(table, row) {
    const length = file.readUInt32LE(table + 8 * row);
    const start = file.readUInt32LE(table + 8 * row + 4);
    return file.toString("utf8", start, start + length);
  }

  return Object.fromEntries(Array.from({ length: count }, (_, row) => [text(originals, row), text(translations, row)]));
}

const [lang, ...places] = process.argv.slice(2);
const textContent = JSON.stringify({ messages: messagesIn(lang), forms: [] });
globalThis.document = { documentElement: { lang }, getElementById: () => ({ textContent }) };

const { ordinal } = await import("../../../frontend/static/js/game/words.js");
console.log(JSON.stringify(Object.fromEntries(places.map((place) => [place, ordinal(Number(place))]))));
