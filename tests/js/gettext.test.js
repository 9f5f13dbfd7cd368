import assert from "node:assert/strict";
import test from "node:test";

const MODULE = "../../frontend/static/js/site/gettext.js";

/** The module reads the page as it loads, so each language gets a copy of its own. */
async function pageIn(lang, catalog) {
  globalThis.document = { documentElement: { lang }, getElementById: () => ({ textContent: JSON.stringify(catalog) }) };
  return import(`${MODULE}?${lang}`);
}

function polishForm(count) {
  if (count === 1) return 0;
  const isFew = [2, 3, 4].includes(count % 10) && ![12, 13, 14].includes(count % 100);
  return isFew ? 1 : 2;
}

const english = await pageIn("en", { messages: {}, forms: [] });
const polish = await pageIn("pl", {
  messages: {
    "%(name)s is here": "Jest %(name)s",
    "replay\x04Play": "Odtwórz",
    "%(count)s card": ["%(count)s karta", "%(count)s karty", "%(count)s kart"],
  },
  forms: Array.from({ length: 200 }, (_, count) => polishForm(count)),
});
const cards = (language, count) => language.ngettext("%(count)s card", "%(count)s cards", count, { count });

test("a text is translated before it is filled in", () => {
  assert.equal(polish.gettext("%(name)s is here", { name: "Ann" }), "Jest Ann");
});

test("a text with no translation stays in English", () => {
  assert.equal(polish.gettext("Play"), "Play");
});

test("a context picks its own translation", () => {
  assert.equal(polish.pgettext("replay", "Play"), "Odtwórz");
});

test("a name that looks like a placeholder is left as it is", () => {
  assert.equal(english.gettext("%(name)s has %(left)s", { name: "%(left)s$&", left: 0 }), "%(left)s$& has 0");
});

for (const [count, expected] of [
  [0, "0 cards"],
  [1, "1 card"],
  [201, "201 cards"],
]) {
  test(`English counts ${expected}`, () => assert.equal(cards(english, count), expected));
}

for (const [count, expected] of [
  [1, "1 karta"],
  [3, "3 karty"],
  [12, "12 kart"],
  [201, "201 kart"],
  [1022, "1022 karty"],
]) {
  test(`Polish counts ${expected}`, () => assert.equal(cards(polish, count), expected));
}

test("nodes go into a sentence as they are", () => {
  const name = { tag: "bdi" };
  assert.deepEqual(english.fillWithNodes("%(names)s is here", { names: [name] }), [name, " is here"]);
});

test("an English list has no comma before its last item", () => {
  assert.equal(english.allOf.format(["Ann", "Bob", "Cy"]), "Ann, Bob and Cy");
});

test("a list is in the page's language", () => {
  assert.equal(polish.allOf.format(["Ann", "Bob"]), "Ann i Bob");
});
