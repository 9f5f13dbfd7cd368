// A lane shows one racer at a glance: a face, a name over a bar that fills as the cards go, and one large figure.

/** @import { Seat } from "../game/types.js" */
import { COLUMN_CARDS } from "../game/position.js";
import { cardsLeftLabel, ordinal, signed } from "../game/words.js";
import { icon, make, write } from "../site/dom.js";
import { fillWithNodes, gettext, ngettext, pgettext } from "../site/gettext.js";

/**
 * The large figure is the `percent` of their chance or their `place`, and with neither their cards left.
 * @typedef {Pick<Seat, "left" | "stock_left" | "score" | "done" | "connected">} Counts
 * @typedef {Counts & {percent?: number, place?: number | null, leads?: boolean}} Figures
 */

export class Lane {
  #chance = make("span", "chance");
  #cards = make("span", "cards");
  #rest = make("span", "rest");
  #fill = make("span", "fill");

  /** @param {"div" | "button"} tag @param {number} colour @param {HTMLElement} name */
  constructor(tag, colour, name) {
    const leads = make("span", "lead-mark", icon("flag", "icon"), make("span", "unseen-text", gettext("leads")));
    const parts = [name, make("span", "track", this.#fill), leads, this.#chance, this.#cards, this.#rest];
    this.root = make(tag, `lane colour-${colour}`, ...parts);
  }

  /** @param {Figures} figures */
  show({ left, stock_left, score, done, connected, percent, place, leads = false }) {
    const away = !connected && !done;
    this.#fill.style.translate = `${(-100 * left) / COLUMN_CARDS}%`;
    if (percent === undefined) writeFigure(this.#chance, place ? ordinal(place) : "");
    else writeFigure(this.#chance, gettext("%(share)s%", { share: percent }), gettext("%(count)s to win"));
    if (score !== null && score <= 0) writeFigure(this.#cards, signed(score));
    else writeFigure(this.#cards, String(left), cardsLeftLabel(left));
    const toDraw = ngettext("%(count)s to draw", "%(count)s to draw", stock_left);
    if (done) writeFigure(this.#rest, pgettext("a player's lane", "done"));
    else if (away) writeFigure(this.#rest, pgettext("a player's lane", "away"));
    else writeFigure(this.#rest, String(stock_left), toDraw);
    const states = {
      away,
      done,
      leads,
      "by-chance": percent !== undefined,
      "by-cards": percent === undefined && !place,
    };
    for (const [name, isSo] of Object.entries(states)) this.root.classList.toggle(name, isSo);
  }
}

/**
 * Write a figure into a label that has a placeholder for it. The figure and the words around it are elements of their
 * own, so that a narrow lane can show the figure alone.
 * @param {HTMLElement} element @param {string} figure @param {string} [label]
 */
function writeFigure(element, figure, label = "%(count)s") {
  if (element.dataset.label !== label) {
    element.dataset.label = label;
    const parts = fillWithNodes(label, { count: [make("b", "")] });
    element.replaceChildren(...parts.map((part) => (typeof part === "string" ? make("span", "", part) : part)));
  }
  for (const bold of element.querySelectorAll("b")) write(bold, figure);
}
