// A diagram shows a position among text. Each .diagram element becomes a board.

/** @import { Deal } from "../game/position.js" */
import { positionAfter } from "../game/position.js";
import { embedded } from "../site/dom.js";
import { Board } from "./board.js";

/** Draw the diagrams that have no board yet. Each holds its cards, or names them in the page's #deals. */
export function drawDiagrams() {
  for (const root of document.querySelectorAll(".diagram:not(.board)")) {
    if (!(root instanceof HTMLElement)) continue;
    const { deal = "", line = "" } = root.dataset;
    /** @type {Deal} */
    const cards = root.dataset.cards ? JSON.parse(root.dataset.cards) : embedded("#deals")[deal];
    new Board(root).show(positionAfter(cards, line));
  }
}
