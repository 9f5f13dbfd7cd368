// A puzzle shows a position with a choice to make, and then plays two runs from it side by side.

/** @import { Deal } from "../game/position.js" */
import { rankIndex } from "../game/cards.js";
import { positionAfter, DRAW } from "../game/position.js";
import { find, make, write } from "../site/dom.js";
import { gettext, ngettext } from "../site/gettext.js";
import { Board } from "./board.js";
import { Frame } from "./frame.js";
import { listenToTaps } from "./input.js";
import { listenToKeys } from "./keys.js";

const MOVE_MS = 750;

/**
 * @typedef {{columns: string[][], waste: string, draws: number, moves: string[], unseen: string[]}} VisiblePosition
 * `moves` are the legal ones. `unseen` are the stock's ranks, sorted, as a player who has followed the hand knows them.
 */
/** @typedef {{title: string, run: string}} Alternative */

/**
 * Give the position after a run. The cards that were drawn before the waste are not sent, so the waste stands for them
 * all.
 * @param {VisiblePosition} seen @param {string} run
 */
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

  /**
   * Set up the page's puzzle. `onChoice` is called only for a legal move.
   * @param {(move: string) => void} onChoice
   */
  constructor(onChoice) {
    /** @param {string} move */
    const tryMove = (move) => {
      if (this.#position?.moves.includes(move)) return onChoice(move);
      this.board.refuse(move);
      this.say(move === DRAW ? gettext("The stock is empty") : gettext("That card does not fit the waste."));
    };
    const active = () => !this.#root.hidden && this.#root.contains(document.activeElement);
    listenToTaps(this.#root, { move: tryMove });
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

  /**
   * Show a verdict. `tone` is the class that it gets.
   * @param {string} words @param {string} [tone]
   */
  say(words, tone = "") {
    write(find("#verdict"), words);
    find("#verdict").className = tone;
  }

  /**
   * Play the runs side by side, a card at a time, starting with `made` cards of each already played.
   * @param {Alternative[]} alternatives @param {number} [made]
   */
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
