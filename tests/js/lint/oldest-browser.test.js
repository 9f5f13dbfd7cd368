// `make lint` runs these, since they need the packages that it installs.

import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { test } from "node:test";

import { ESLint } from "eslint";

const eslint = new ESLint({ ruleFilter: ({ ruleId }) => ruleId.startsWith("oldest-browser/") });

// Only a file that exists has types, so each script is linted in the place of a real one.
const MODULES = "frontend/static/js";
const SCRIPT = `${MODULES}/${readdirSync(MODULES, { recursive: true }).find((name) => name.endsWith(".js"))}`;
const SHEET = "frontend/static/css/example.css";

async function complaints(code, filePath) {
  const [result] = await eslint.lintText(code, { filePath });
  return result.messages.map(({ message }) => message).join("\n");
}

function refuses(filePath, code, feature) {
  test(`${code} is refused`, async () => {
    const said = await complaints(code, filePath);
    assert.ok(said.includes("Safari on iOS 15.4 lacks") && said.includes(feature), `The linter said: ${said}`);
  });
}

function accepts(filePath, code) {
  test(`${code} is accepted`, async () => assert.equal(await complaints(code, filePath), ""));
}

refuses(SHEET, "a { width: 1cqw }", "container_query_length_units");
refuses(SHEET, "a { --height: calc(2 * min(1cqh, 1px)) }", "container_query_length_units");
refuses(SHEET, "@container (min-width: 1px) { a { color: red } }", "at-rules.container");
refuses(SHEET, "a { container: board / size }", "properties.container");
refuses(SHEET, "a { grid-template-columns: subgrid }", "subgrid");
refuses(SHEET, "@property --turn { syntax: '*'; inherits: false }", "at-rules.property");
refuses(SHEET, "a { color: color-mix(in srgb, red, blue) }", "color-mix");
refuses(SHEET, "a { --ink: light-dark(red, blue) }", "light-dark");
refuses(SHEET, "a { color: rgb(from red r g b) }", "relative_syntax");
refuses(SHEET, "a { background: linear-gradient(in oklab, red, blue) }", "interpolation_color_space");
refuses(SHEET, "a { transition: scale 1s linear(0, 1) }", "linear-function");
refuses(SHEET, "a { & b { color: red } }", "nesting");
refuses(SHEET, "a { .b { color: red } }", "nesting");
refuses(SHEET, "a { @media print { color: red } }", "nesting");
refuses(SHEET, 'a::before { content: "x" / "" }', "alt_text");
refuses(SHEET, "a { text-size-adjust: 100% }", "text-size-adjust without -webkit-");
refuses(SHEET, "a { -webkit-text-wrap: balance; text-wrap: balance }", "text-wrap");
refuses(SHEET, "a { overflow: clip }", "overflow.clip");
refuses(SHEET, "a:not(:user-invalid) { color: red }", "user-invalid");
refuses(SHEET, "@media (width < 30em) { a { color: red } }", "range_syntax");
refuses(SHEET, "@media (hover) or (pointer: fine) { a { color: red } }", "or_syntax");
refuses(SHEET, "@media (scripting: none) { a { color: red } }", "scripting");

accepts(SHEET, "a:has(b):focus-visible { height: 100dvh; aspect-ratio: 5 / 7 }");
accepts(SHEET, "dialog::backdrop { inset: 0; outline: 1px solid }");
accepts(SHEET, "a { translate: 1px; scale: 2; rotate: 1deg }");
accepts(SHEET, "a { -webkit-text-size-adjust: 100%; text-size-adjust: 100% }");
accepts(SHEET, "@media (min-width: 30em) { a { color: red } }");
accepts(SHEET, "@media (forced-colors: active) { a { forced-color-adjust: none; cursor: pointer } }");
accepts(SHEET, "@keyframes turn { to { rotate: 1turn } }");
accepts(SHEET, "@supports (width: 1cqw) { a { color: red } }");
accepts(SHEET, "a { text-wrap: balance; /* eslint-disable-line oldest-browser/css -- only prettier */ }");

refuses(SCRIPT, "/(?<=a)b/.test('');", "lookbehind");
refuses(SCRIPT, "new RegExp('(?<!a)b');", "lookbehind");
refuses(SCRIPT, "class Card { static {} }", "initialization_blocks");
refuses(SCRIPT, "[2, 1].toSorted();", "Array.toSorted");
refuses(SCRIPT, "'a'.isWellFormed();", "String.isWellFormed");
refuses(SCRIPT, "new Set([1]).union(new Set());", "Set.union");
refuses(SCRIPT, "Object.groupBy([1], String);", "Object.groupBy");
refuses(SCRIPT, "AbortSignal.timeout(1);", "AbortSignal.timeout");
refuses(SCRIPT, "navigator.wakeLock;", "Navigator.wakeLock");
refuses(SCRIPT, "const { wakeLock } = navigator;", "Navigator.wakeLock");
refuses(SCRIPT, "document.querySelector('form')?.requestSubmit();", "HTMLFormElement.requestSubmit");
refuses(SCRIPT, "document.createElement('div').showPopover();", "HTMLElement.showPopover");
refuses(SCRIPT, "document.body.addEventListener('scrollend', () => {});", "scrollend_event");
refuses(SCRIPT, "requestIdleCallback(() => {});", "requestIdleCallback");
refuses(SCRIPT, "new OffscreenCanvas(1, 1);", "OffscreenCanvas");
refuses(SCRIPT, "new window.OffscreenCanvas(1, 1);", "OffscreenCanvas");

accepts(SCRIPT, "[1].at(-1); Object.hasOwn({}, 'a'); structuredClone(1);");
accepts(SCRIPT, "class Card { #face = 1; #turn() { return this.#face; } }");
accepts(SCRIPT, "document.querySelector('dialog')?.showModal();");
accepts(SCRIPT, "/(?<rank>.)/.test('');");
accepts(SCRIPT, "'wakeLock' in navigator;");
accepts(SCRIPT, "export class WakeLock { request() {} } new WakeLock().request();");
accepts(SCRIPT, "navigator.vibrate?.(1); // eslint-disable-line oldest-browser/javascript -- only where it exists");
