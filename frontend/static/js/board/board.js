// One board serves playing, watching and replay. It shows a position, and keeps its elements between positions.

/** @import { Position } from "../game/position.js" */
import { cardName } from "../game/cards.js";
import { DRAW, STOCK_CARDS } from "../game/position.js";
import { spokenColumn } from "../game/words.js";
import { make, write } from "../site/dom.js";
import { gettext, ngettext } from "../site/gettext.js";
import { dealOut, fly, shake, flip } from "./animate.js";
import { cardElement, setFace } from "./card.js";
import { draggedFrom } from "./drag.js";

const WASTE_SHOWN = 3; // With this many, a card in flight never uncovers the felt.
const LOW_PX = 112; // A board this low has room for the ranks alone.
const THIN_PX = 140; // A board this narrow has room for the ranks alone.

export class Board {
  /** @type {Position | null | undefined} */
  #shown;
  /** @type {string | null | undefined} The key of the position that the labels describe. */
  #labelled;
  /** @type {Map<number, HTMLElement>} The cards that are shown, by their index in the waste. */
  #wasteCards = new Map();
  #root;
  /** @type {{move: string, source: HTMLElement, from: DOMRect, to: DOMRect, card: HTMLElement} | null} */
  #prepared = null;

  /**
   * Build a board in `root`. Whatever that already holds goes between the columns and the stock.
   * @param {HTMLElement} root
   * @param {{interactive?: boolean}} [options]
   */
  constructor(root, { interactive = false } = {}) {
    /** @param {string} className @param {string} move @param {...Node} children */
    const target = (className, move, ...children) => {
      const element = make(interactive && move ? "button" : "span", className, ...children);
      if (element instanceof HTMLButtonElement) element.type = "button";
      else element.setAttribute("role", "img");
      if (move) element.dataset.move = move;
      return element;
    };
    /** @param {number} length */
    const backs = (length) => Array.from({ length }, () => cardElement(null));

    this.cards = Array.from({ length: 7 }, () => backs(5));
    this.columns = this.cards.map((cards, index) => target("column", String(index + 1), ...cards));
    this.backs = backs(STOCK_CARDS);
    this.stockLabel = make("span", "label");
    this.stock = target("stock", DRAW, make("span", "spread", ...this.backs), this.stockLabel);
    this.pile = make("span", "pile");
    this.waste = target("waste", "", this.pile, make("span", "label", gettext("Waste")));
    const middle = make("div", "middle", ...root.childNodes);
    root.classList.add("board");
    this.#root = root;
    // The observer reports only after a first layout, in which the cards would have no size, and then shift.
    this.#fit(root.getBoundingClientRect());
    root.append(make("div", "columns", ...this.columns), middle, make("div", "piles", this.stock, this.waste));
    new ResizeObserver(([{ contentRect }]) => this.#fit(contentRect)).observe(root);
    this.show(null);
  }

  /**
   * Show a position. Null shows the cards face down, as they are before the deal.
   * @param {Position | null} position
   */
  show(position) {
    this.showCards(position);
    if (this.#labelled === key(position)) return;
    this.#labelled = key(position);
    this.#label(position);
  }

  /**
   * Move the cards to a position and do nothing else, which is all that the frame after a tap has time for.
   * @param {Position | null} position
   */
  showCards(position) {
    const before = this.#shown;
    if (before !== undefined && key(position) === key(before)) return;
    this.#shown = position;
    const move = position && before && position.pile.length > before.pile.length ? position.pile.at(-1)?.move : null;
    const isOneMoveOn = position?.pile.length === (before?.pile.length ?? 0) + 1;
    const prepared = isOneMoveOn && this.#prepared?.move === move ? this.#prepared : null;
    // The flight is measured before anything is changed, so that the browser lays the page out once.
    const measured = prepared && { from: draggedFrom(prepared.source, prepared.from), to: prepared.to };
    const flight = position && move ? (measured ?? this.#flightTo(position, move)) : null;
    const ready = prepared?.card;
    this.#prepared = null;

    this.#showColumns(position, before);
    const stockLeft = position?.stockLeft ?? STOCK_CARDS;
    if (stockLeft !== before?.stockLeft) {
      this.backs.forEach((back, index) => {
        back.toggleAttribute("hidden", index >= stockLeft);
        back.classList.toggle("top", index + 1 === stockLeft);
      });
    }
    const top = this.#showWaste(position, ready);
    if (top && flight) fly(top, flight.from, flight.to);
    if (top && move === DRAW) flip(top, position?.waste !== null);
  }

  /**
   * Measure the flight of a move that may be about to be made, and make its card for the waste.
   * @param {string} move
   */
  prepare(move) {
    const shown = this.#shown;
    if (!shown) return;
    const column = Number(move) - 1;
    const source =
      move === DRAW ? this.backs[shown.stockLeft - 1] : this.cards[column][shown.columns[column].length - 1];
    if (!source) return;
    const card = cardElement(source.dataset.card || null);
    const [from, to] = [source.getBoundingClientRect(), this.pile.getBoundingClientRect()];
    this.#prepared = { move, source, from, to, card };
  }

  /** Animate the cards being dealt out from the stock. */
  deal() {
    this.#fit(this.#root.getBoundingClientRect()); // The observer has yet to see the board, which was just shown.
    dealOut(this.cards, this.backs[STOCK_CARDS - 1].getBoundingClientRect());
  }

  /**
   * Shake the card or the stock of a move that cannot be made.
   * @param {string} move
   */
  refuse(move) {
    const target = move === DRAW ? this.stock : this.columns[Number(move) - 1]?.querySelector(".exposed");
    if (target) shake(target);
  }

  /**
   * Give a class to the columns and the stock that these moves name, and take it from the rest.
   * @param {string} className @param {string} moves
   */
  mark(className, moves) {
    for (const target of [...this.columns, this.stock]) {
      target.classList.toggle(className, moves.includes(target.dataset.move ?? ""));
    }
  }

  /**
   * Give the style sheet the board's size, from which it sizes the cards. Container units would do that, but need iOS
   * 16.
   * @param {DOMRectReadOnly} box
   */
  #fit({ width, height }) {
    if (!width) return;
    this.#root.style.setProperty("--wide", `${width / 100}px`);
    this.#root.style.setProperty("--high", `${height / 100}px`);
    this.#root.classList.toggle("low", height <= LOW_PX || width <= THIN_PX);
  }

  /**
   * Return the spots from which and to which the top card of the waste went.
   * @param {Position} position @param {string} move
   */
  #flightTo({ columns, stockLeft }, move) {
    const column = Number(move) - 1;
    const source = move === DRAW ? this.backs[stockLeft] : this.cards[column][columns[column].length];
    return { from: source.getBoundingClientRect(), to: this.pile.getBoundingClientRect() };
  }

  /** @param {Position | null} position @param {Position | null | undefined} before */
  #showColumns(position, before) {
    this.cards.forEach((elements, index) => {
      const cards = position?.columns[index];
      if (cards && cards.join() === before?.columns[index].join()) return;
      elements.forEach((element, depth) => {
        element.toggleAttribute("hidden", depth >= (cards?.length ?? 5));
        if (!element.hidden) setFace(element, cards?.[depth] ?? null);
        element.classList.toggle("exposed", depth + 1 === cards?.length);
      });
    });
  }

  /**
   * Say the position in words: under the stock, and for a screen reader.
   * @param {Position | null} position
   */
  #label(position) {
    this.columns.forEach((column, index) => setLabel(column, spokenColumn(position?.columns[index], index)));
    const count = position?.stockLeft ?? STOCK_CARDS;
    write(this.stockLabel, gettext("Stock · %(count)s", { count }));
    setLabel(this.stock, ngettext("Stock, %(count)s left", "Stock, %(count)s left", count, { count }));
    const top = position?.waste;
    setLabel(this.waste, top ? gettext("Waste: %(card)s", { card: cardName(top) }) : gettext("Waste: face down"));
  }

  /**
   * Show the last few cards of the waste, and give the element of the top one. `ready` is an element for a new one.
   * @param {Position | null} position @param {HTMLElement} [ready] @returns {HTMLElement | undefined}
   */
  #showWaste(position, ready) {
    const pile = position?.pile ?? [];
    const first = Math.max(0, pile.length - WASTE_SHOWN);
    for (const [index, element] of this.#wasteCards) {
      if (index >= first && index < pile.length) continue;
      element.remove();
      this.#wasteCards.delete(index);
    }
    for (let index = first; index < pile.length; index++) {
      const known = this.#wasteCards.get(index);
      if (!known) {
        const element = ready && index === pile.length - 1 ? ready : cardElement(null);
        setFace(element, pile[index].card);
        element.style.zIndex = String(index + 1);
        this.#wasteCards.set(index, element);
        this.pile.append(element);
      } else if (setFace(known, pile[index].card)) {
        flip(known, true);
      }
    }
    return this.#wasteCards.get(pile.length - 1);
  }
}

/** @param {Position | null} position */
const key = (position) => position && `${position.columns.join("|")} ${position.pile.map(({ card }) => card).join()}`;

/** @param {Element} element @param {string} label */
function setLabel(element, label) {
  if (element.getAttribute("aria-label") !== label) element.setAttribute("aria-label", label);
}
