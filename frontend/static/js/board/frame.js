// A board with its player's name above it.

import { make, write } from "../site/dom.js";
import { Board } from "./board.js";

export class Frame {
  #note = make("span", "note");

  /** @param {HTMLElement} root @param {HTMLElement} title */
  constructor(root, title) {
    this.root = root;
    this.title = title;
    const board = make("div", "");
    root.classList.add("frame");
    root.append(make("div", "caption", title, this.#note), board);
    this.board = new Board(board);
  }

  /** @param {string} text */
  note(text) {
    write(this.#note, text);
  }
}
