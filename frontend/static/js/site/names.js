// A seat's name on the page.

/** @import { Seat } from "../game/types.js" */
import { mark } from "../game/words.js";
import { make } from "../site/dom.js";

/** @param {Seat} seat @param {boolean} yours */
export function nameElement(seat, yours) {
  const marked = yours ? "" : mark(seat);
  return make("span", "who", make("bdi", "", yours ? "You" : seat.name), marked && make("small", "tag", marked));
}
