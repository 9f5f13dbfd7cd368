// A position with a choice to make, and then two runs from it played out side by side.

/** @import { Deal } from "../game/position.js" */
import { rankIndex } from "../game/cards.js";
import { positionAfter, DRAW } from "../game/position.js";
import { find, make, write } from "../site/dom.js";
import { gettext, ngettext } from "../site/gettext.js";
import { Board } from "./board.js";
import { Frame } from "./frame.js";
import { listenToKeys, listenToTaps } from "./input.js";

const MOVE_MS = 750;

/**
 * @typedef {{columns: string[][], waste: string, draws: number, moves: string[], unseen: string[]}} VisiblePosition
 * `moves` are the legal ones. `unseen` are the stock's ranks, sorted, as a player who has followed the hand knows them.
 */
/** @typedef {{title: string, run: string}} Alternative */

/** The cards that were drawn before the waste are not sent, so it stands for them all. @param {VisiblePosition} seen @param {string} run */
function after({ columns, waste, draws }, run) {
  /** @type {Deal} */
  const deal = { columns, waste, stock: Array(draws).fill(waste) };
  return positionAfter(deal, DRAW.repeat(draws) + run);
}

export class Puzzle {
  #root = find("#puzzle");
  #comparison = find("#comparison");
  board = new Board(this.#root, { interactive: true });
  #frames = [0, 1].map(() => new Frame(this.#comparison.appendChild(make("div", "")), make("b", "title")));
  /** @type {VisiblePosition | null} */
  #position = null;
  #timer = 0;

  /** @param {(move: string) => void} onChoice Of a legal move. */
  constructor(onChoice) {
    /** @param {string} move */
    const tryMove = (move) => {
      if (this.#position?.moves.includes(move)) return onChoice(move);
      this.board.refuse(move);
      this.say(move === DRAW ? gettext("The stock is empty") : gettext("That card does not fit the waste."));
    };
    const active = () => !this.#root.hidden && this.#root.contains(document.activeElement);
    listenToTaps(this.#root, tryMove);
    listenToKeys(this.board, { active, move: tryMove, read: () => {}, keys: {} });
  }

  /** @param {VisiblePosition} position @param {{played?: string, advised?: string}} [marks] */
  set(position, { played = "", advised = "" } = {}) {
    clearTimeout(this.#timer);
    this.#position = position;
    this.#root.hidden = false;
    this.#comparison.hidden = true;
    this.board.show(after(position, ""));
    this.board.mark("played", played);
    this.board.mark("advised", advised);
    const ranks = position.unseen.map(rankIndex).join(" ");
    write(find("#in-the-stock"), ranks && gettext("In the stock, shuffled: %(ranks)s", { ranks }));
  }

  focus() {
    this.#root.focus({ preventScroll: true });
  }

  /** @param {string} words @param {string} [tone] A class. */
  say(words, tone = "") {
    write(find("#verdict"), words);
    find("#verdict").className = tone;
  }

  /** @param {Alternative[]} alternatives @param {number} [made] How many cards of each have been played. */
  compare(alternatives, made = 0) {
    clearTimeout(this.#timer);
    this.#root.hidden = true;
    this.#comparison.hidden = false;
    alternatives.forEach(({ title, run }, index) => {
      const [frame, count] = [this.#frames[index], Math.min(made, run.length)];
      write(frame.title, title);
      frame.board.show(this.#position && after(this.#position, run.slice(0, made)));
      frame.board.mark(index ? "advised" : "played", run.at(made) ?? DRAW);
      frame.note(ngettext("%(count)s card", "%(count)s cards", count, { count }));
    });
    if (alternatives.some(({ run }) => made < run.length))
      this.#timer = setTimeout(() => this.compare(alternatives, made + 1), MOVE_MS);
  }
}
