// Translate into the page's language. `makemessages -d djangojs` finds the texts by the names gettext, ngettext and
// pgettext.

/**
 * @typedef {Record<string, string | number>} Values They fill the `%(name)s` placeholders.
 * @typedef {{messages: Record<string, string | string[]>, forms: number[]}} Catalog `forms` has each count's plural.
 */

const PLACEHOLDER = /%\((\w+)\)s/g;
const page = globalThis.document; // There is none under Node.

/** @type {Catalog} */
const catalog = JSON.parse(page?.getElementById("catalog")?.textContent ?? '{"messages": {}, "forms": []}');
const language = page?.documentElement.lang || "en";
// The site's English is British, with no comma before the "and" of a list. To Intl, a bare "en" is American.
const locale = language === "en" ? "en-GB" : language;

export const ordinalRules = new Intl.PluralRules(locale, { type: "ordinal" });
export const toATenth = new Intl.NumberFormat(locale, { minimumFractionDigits: 1 });
export const allOf = new Intl.ListFormat(locale);
export const oneOf = new Intl.ListFormat(locale, { type: "disjunction" });

/** @param {string} key @param {number} form */
function translation(key, form = 0) {
  if (!Object.hasOwn(catalog.messages, key)) return undefined;
  const entry = catalog.messages[key];
  return typeof entry === "string" ? entry : entry[form];
}

/** @param {string} text @param {Values} [values] */
export function gettext(text, values) {
  return fill(translation(text) || text, values);
}

/** @param {string} context @param {string} text @param {Values} [values] */
export function pgettext(context, text, values) {
  return fill(translation(`${context}\x04${text}`) || text, values);
}

/** @param {string} singular @param {string} plural @param {number} count @param {Values} [values] */
export function ngettext(singular, plural, count, values) {
  const form = catalog.forms[count < 200 ? count : 100 + (count % 100)];
  const english = count === 1 ? singular : plural;
  return fill(translation(singular, form) || english, values);
}

/**
 * Fill the placeholders of a text that is translated already. A placeholder with no value stays as it is.
 * @param {string} text @param {Values} [values]
 */
export function fill(text, values = {}) {
  return text.replace(PLACEHOLDER, (placeholder, name) => String(values[name] ?? placeholder));
}

/**
 * Fill each placeholder of a translated text with its nodes, and give the pieces as the children of an element.
 * @template T
 * @param {string} text
 * @param {Record<string, T[]>} nodes
 * @returns {(T | string)[]}
 */
export function fillWithNodes(text, nodes) {
  // Splitting on a pattern with a group puts the names at the odd indexes.
  const pieces = text.split(PLACEHOLDER);
  const children = pieces.map((piece, index) => (index % 2 === 1 ? nodes[piece] : [piece]));
  return children.flat().filter((child) => child !== "");
}

/**
 * Join sentences that are each whole and translated already.
 * @param {...string} sentences
 */
export const joinSentences = (...sentences) => sentences.join(" ");
