// A frame is a board with its player's name above it.

import { make, write } from "../site/dom.js";
import { Board } from "./board.js";

export class Frame {
  #note = make("span", "note");
  #heading = make("b", "");
  #reason = make("span", "");
  #veil = make("p", "veil", this.#heading, " ", this.#reason);

  /** @param {HTMLElement} root @param {HTMLElement} title */
  constructor(root, title) {
    this.root = root;
    this.title = title;
    const board = make("div", "");
    root.classList.add("frame");
    root.append(make("div", "caption", title, this.#note), board, this.#veil);
    this.#veil.hidden = true;
    this.board = new Board(board);
  }

  /** @param {string} text */
  note(text) {
    write(this.#note, text);
  }

  /**
   * Say why part of the hand is not shown, or hide the veil if there is no reason. A small board has room for the
   * heading alone.
   * @param {string} heading @param {string} reason
   */
  veil(heading, reason) {
    write(this.#heading, heading);
    write(this.#reason, reason);
    this.#veil.hidden = !reason;
  }
}
