// Show a tournament's rows. Each keeps its element, so that a finger or the focus on one is not lost as the order
// changes.

/** @import { Stage, Tournament } from "../game/tournament.js" */
/** @import { Entrant } from "../game/types.js" */
import { handAsItStands, inColumns, totalInPlay } from "../game/totals.js";
import { duration, ordinal, signed } from "../game/words.js";
import { find, make, write } from "./dom.js";
import { gettext, ngettext, pgettext } from "./gettext.js";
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
  #mostColumns;

  /**
   * Show the rows in `root`. If that has `data-entrants`, each name links to its page under that path.
   * @param {HTMLElement} root @param {number} [mostColumns] how many columns there are for the hands' scores
   */
  constructor(root, mostColumns = 3) {
    this.#root = root;
    this.#mostColumns = mostColumns;
  }

  /** @param {Entrant[]} entrants @param {Tournament} tournament @param {number | null} you */
  show(entrants, { stage, standings: { hole, holes } }, you) {
    const before = this.#rows;
    const columns = holes > 1 ? Math.min(holes, this.#mostColumns) : 0;
    const heads = inColumns(new Array(hole).fill(0), columns).map(({ label }) =>
      make("span", stage === "hand" && label === String(hole) ? "open" : "", label),
    );
    this.#root.previousElementSibling?.querySelector(".hands")?.replaceChildren(...heads);
    this.#rows = new Map();
    this.#root.dataset.stage = stage;
    entrants.forEach((entrant, index) => {
      const key = `${entrant.id} ${entrant.name}`;
      const row = before.get(key) ?? this.#newRow(entrant, entrant.id === you);
      this.#rows.set(key, row);
      row.classList.toggle("past-a-gap", entrant.place > entrants[0].place + index && entrants[0].place === 1);
      if (stage !== "entry") fill(row, entrant, stage, columns);
      if (this.#root.children[index] !== row) this.#root.insertBefore(row, this.#root.children[index] ?? null);
    });
    while (this.#root.childElementCount > entrants.length) this.#root.lastElementChild?.remove();
  }

  /** @param {Entrant} entrant @param {boolean} yours */
  #newRow(entrant, yours) {
    const { entrants } = this.#root.dataset;
    const name = make(entrants ? "a" : "span", "name", entrantName(entrant));
    if (entrants) name.setAttribute("href", `${entrants}${entrant.id}/`);
    const player = make("span", "player", name, make("span", "detail"));
    const hands = make("span", "hands");
    hands.setAttribute("aria-hidden", "true"); // The table of results has these figures under headings.
    return make("li", yours ? "yours" : "", make("b", "place"), player, hands, make("b", "total"));
  }
}

/** @param {HTMLElement} row @param {Entrant} entrant @param {Stage} stage @param {number} columns */
function fill(row, entrant, stage, columns) {
  const isOpen = stage === "hand";
  const scores = isOpen ? [...entrant.scores, handAsItStands(entrant)] : entrant.scores;
  const cells = inColumns(scores, columns).map(({ label, score, isOneHand }) => {
    if (score === undefined) return make("span", "");
    const figure = make("span", isOneHand && score <= 0 ? "ringed" : "", signed(score));
    return make("span", isOpen && !entrant.done && label === String(scores.length) ? "open" : "", figure);
  });
  find(".place", row).className = `place place-${entrant.place}`;
  write(find(".place", row), ordinal(entrant.place));
  find(".hands", row).replaceChildren(...cells);
  write(find(".total", row), signed(isOpen ? totalInPlay(entrant) : entrant.total));
  const detail = find(".detail", row);
  if (isOpen) write(detail, progressOf(entrant));
  else if (entrant.by_time) detail.replaceChildren(timeThatDecides(entrant));
  else detail.replaceChildren(...(entrant.rise ? [riseElement(entrant.rise)] : []));
}

/** @param {Entrant} entrant */
function progressOf({ done, away, stock_left: count }) {
  if (done) return pgettext("a player's lane", "done");
  if (away) return pgettext("a player's lane", "away");
  return ngettext("%(count)s to draw", "%(count)s to draw", count, { count });
}
