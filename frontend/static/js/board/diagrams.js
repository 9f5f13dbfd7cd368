// A diagram shows a position among text. Each .diagram element becomes a board.

/** @import { Deal } from "../game/position.js" */
import { positionAfter } from "../game/position.js";
import { embedded } from "../site/dom.js";
import { Board } from "./board.js";

/** Draw the diagrams that have no board yet. Each holds its cards, or names them in the page's #deals. */
export function drawDiagrams() {
  for (const root of document.querySelectorAll(".diagram:not(.board)")) {
    if (!(root instanceof HTMLElement)) continue;
    const { deal = "", line = "", played = "", advised = "" } = root.dataset;
    /** @type {Deal} */
    const cards = root.dataset.cards ? JSON.parse(root.dataset.cards) : embedded("#deals")[deal];
    const board = new Board(root);
    board.show(positionAfter(cards, line));
    board.mark("played", played);
    board.mark("advised", advised);
  }
}
