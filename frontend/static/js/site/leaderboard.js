// Show a tournament's rows. Each keeps its element, so that a finger or the focus on one is not lost as the order
// changes.

/** @import { Stage } from "../game/tournament.js" */
/** @import { Entrant } from "../game/types.js" */
import { cardsLeft, duration, ordinal, signed } from "../game/words.js";
import { find, make, write } from "./dom.js";
import { gettext, pgettext } from "./gettext.js";
import { nameElement } from "./names.js";

/** @param {Entrant} entrant @param {boolean} [yours] */
export const entrantName = (entrant, yours = false) =>
  nameElement({ ...entrant, guest: false, bot: false, ghost: false }, yours);

/** @param {number} rise */
export function riseElement(rise) {
  const count = Math.abs(rise);
  const element = make("span", rise > 0 ? "good" : "bad", `${rise > 0 ? "▲" : "▼"}${count}`);
  element.setAttribute("role", "img");
  // Translators: places gained or lost.
  element.setAttribute(
    "aria-label",
    rise > 0 ? gettext("up %(count)s", { count }) : gettext("down %(count)s", { count }),
  );
  return element;
}

/** @param {Entrant} entrant */
export function timeThatDecides(entrant) {
  // Translators: beside a total that another player has too, as in "in 1:23.4".
  return make("span", "decides", gettext("in %(time)s", { time: duration(entrant.time_ms) }));
}

export class Leaderboard {
  /** @type {Map<string, HTMLElement>} */
  #rows = new Map();
  #root;

  /**
   * Show the rows in `root`. If that has `data-entrants`, each name links to its page under that path.
   * @param {HTMLElement} root
   */
  constructor(root) {
    this.#root = root;
  }

  /** @param {Entrant[]} entrants @param {Stage} stage @param {number | null} you */
  show(entrants, stage, you) {
    const before = this.#rows;
    this.#rows = new Map();
    this.#root.dataset.stage = stage;
    entrants.forEach((entrant, index) => {
      const key = `${entrant.id} ${entrant.name}`;
      const row = before.get(key) ?? this.#newRow(entrant, entrant.id === you);
      this.#rows.set(key, row);
      fill(row, entrant, stage);
      if (this.#root.children[index] !== row) this.#root.insertBefore(row, this.#root.children[index] ?? null);
    });
    while (this.#root.childElementCount > entrants.length) this.#root.lastElementChild?.remove();
  }

  /** @param {Entrant} entrant @param {boolean} yours */
  #newRow(entrant, yours) {
    const { entrants } = this.#root.dataset;
    const name = make(entrants ? "a" : "span", "name", entrantName(entrant));
    if (entrants) name.setAttribute("href", `${entrants}${entrant.id}/`);
    return make("li", yours ? "yours" : "", make("span", "place"), name, make("span", "detail"), make("b", "total"));
  }
}

/** @param {HTMLElement} row @param {Entrant} entrant @param {Stage} stage */
function fill(row, entrant, stage) {
  if (stage === "entry") return;
  const isGuess = stage === "hand" && !entrant.done;
  write(find(".place", row), ordinal(entrant.place));
  write(find(".total", row), `${isGuess ? "≈" : ""}${signed(Math.round(entrant.forecast))}`);
  const detail = find(".detail", row);
  if (stage === "hand") write(detail, progressOf(entrant));
  else if (entrant.by_time) detail.replaceChildren(timeThatDecides(entrant));
  else detail.replaceChildren(...(entrant.rise ? [riseElement(entrant.rise)] : []));
}

/** @param {Entrant} entrant */
function progressOf({ done, away, left }) {
  if (done) return pgettext("a player's lane", "done");
  return away ? pgettext("a player's lane", "away") : cardsLeft(left);
}
