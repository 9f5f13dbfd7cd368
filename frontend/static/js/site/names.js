// A player's name on the page, with what marks one who has no account behind it.

import { make } from "./dom.js";

/** @param {{name: string, guest: boolean, bot: boolean, ghost: boolean}} player @param {boolean} yours */
export function nameElement({ name, guest, bot, ghost }, yours) {
  const marks = yours ? [] : [bot ? "bot" : ghost && "ghost", guest && "guest"];
  const tags = marks.flatMap((mark) => (mark ? [make("small", "tag", mark)] : []));
  return make("span", "who", make("bdi", "", yours ? "You" : name), ...tags);
}
