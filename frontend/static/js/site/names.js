// Show a player's name, with their face and the tags that mark a guest, a bot or a ghost.

/** @import { Face } from "../game/types.js" */
import { splitLabel } from "../game/names.js";
import { make, shape } from "./dom.js";
import { allOf, gettext, pgettext } from "./gettext.js";

/**
 * Wrap a name in an element that a browser will not translate.
 * @param {...(Node | string)} parts
 */
export function asName(...parts) {
  const name = make("bdi", "", ...parts);
  name.setAttribute("translate", "no");
  return name;
}

/**
 * @param {{name: string, face: Face, guest: boolean, friend?: boolean, bot: boolean, ghost: boolean}} player
 * @param {boolean} yours
 */
export function nameElement({ name, face, guest, friend, bot, ghost }, yours) {
  if (yours) return make("span", "who", faceElement(face), make("bdi", "", gettext("You")));
  const marks = [];
  if (bot) marks.push(pgettext("beside a name", "bot"));
  else if (ghost) marks.push(pgettext("beside a name", "ghost"));
  if (guest && !friend) marks.push(pgettext("beside a name", "guest"));
  const tags = marks.map((mark) => make("small", "tag", mark));
  return make("span", "who", faceElement(face), nameThatCanBeCut(name), ...tags);
}

/** @param {string} label */
function nameThatCanBeCut(label) {
  const [name, number] = splitLabel(label);
  return number ? make("span", "numbered", asName(name), number) : asName(name);
}

/** @param {Face} face */
export function faceElement({ back, tint, parts }) {
  const disc = shape("circle", { cx: "20", cy: "20", r: "20", fill: back });
  const features = parts.map((part) => shape("use", { href: `#face-${part}` }));
  return shape("svg", { class: "face", viewBox: "0 0 40 40", color: tint, "aria-hidden": "true" }, disc, ...features);
}

/**
 * Put the commas and the "and" of the page's language between some names.
 * @param {(Node | string)[]} names @returns {(Node | string)[]}
 */
export function listOf(names) {
  const parts = allOf.formatToParts(names.map((_, index) => String(index)));
  return parts.map(({ type, value }) => (type === "element" ? names[Number(value)] : value));
}
