// `make lint` runs these, since they need the packages that it installs.

import assert from "node:assert/strict";
import { test } from "node:test";

import { Linter } from "eslint";

import { TRICKS, UNTRANSLATED } from "../../../lint/restricted-syntax.js";

function complaints(code) {
  const rules = { "no-restricted-syntax": ["error", ...TRICKS, ...UNTRANSLATED] };
  return new Linter()
    .verify(code, { rules })
    .map(({ message }) => message)
    .join("\n");
}

function refuses(code, reason) {
  test(`${code} is refused`, () => assert.match(complaints(code), reason));
}

function accepts(code) {
  test(`${code} is accepted`, () => assert.equal(complaints(code), ""));
}

refuses('label = "Open seat";', /through gettext/);
refuses('label = "Away";', /through gettext/);
refuses('label = "Ready";', /through gettext/);
refuses('label = "A hint needs the connection";', /through gettext/);
refuses("label = `${name} has joined.`;", /through gettext/);
refuses("label = `${count} left`;", /through gettext/);
refuses('label = count + " in stock";', /through gettext/);
refuses('write(lane, "done");', /through gettext/);
refuses('write(lane, isDone ? "done" : "");', /through gettext/);
refuses('make("small", "tag", "guest");', /through gettext/);
refuses('stock.setAttribute("aria-label", "stock");', /through gettext/);
refuses("button.textContent = `scored ${score}`;", /through gettext/);
refuses('gettext("Waste: %(card)s", { card: "Face down" });', /through gettext/);
refuses("gettext(label);", /plain string/);
refuses('pgettext("rank", name);', /plain string/);
refuses('label = `${gettext("Ready")}`;', /inside a template literal/);

accepts('write(lane, gettext("Open seat"));');
accepts('ngettext("%(count)s move is late.", "%(count)s moves are late.", count, { count });');
accepts('make("span", "note wins", pgettext("beside a name", "guest"));');
accepts('isEnter = key === "Enter";');
accepts("throw new Error(`The page has no ${selector}`);");
accepts('find("#result h1");');

refuses("if (drawn === (drawn = picture)) draw();", /statement of its own/);
refuses("card = stock[draws++];", /statement of its own/);
refuses('addEventListener("pageshow", () => persisted && reload());', /if statement/);

accepts("for (let n = 0; n < 7; n++) total += n;");
