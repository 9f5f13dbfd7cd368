// Positions among text: each .diagram becomes a board.

/** @import { Deal } from "../game/position.js" */
import { Board } from "../board/board.js";
import { follow } from "../game/position.js";
import { embedded } from "../site/dom.js";

/** @type {Record<string, Deal>} */
const deals = embedded("#deals");

for (const root of document.querySelectorAll(".diagram")) {
  if (!(root instanceof HTMLElement)) continue;
  const { deal = "", line = "", played = "", advised = "" } = root.dataset;
  const board = new Board(root);
  board.show(follow(deals[deal], line));
  board.mark("played", played);
  board.mark("advised", advised);
}
