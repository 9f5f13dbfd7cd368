// A puzzle is one board with words beside it. The words are on slides, of which one shows, and a slide's runs can be
// played on the board.

/** @import { Deal } from "../game/position.js" */
import { positionAfter, DRAW } from "../game/position.js";
import { find, write } from "../site/dom.js";
import { gettext } from "../site/gettext.js";
import { reducedMotion } from "./animate.js";
import { Board } from "./board.js";
import { listenToTaps } from "./input.js";
import { listenToKeys } from "./keys.js";

const MOVE_MS = 550;
const REST_MS = 1400; // This is how long the end of a run stays on the board.
const NOTICE_MS = 3000;

/** @typedef {{columns: string[][], waste: string, draws: number, moves: string[]}} VisiblePosition */

/**
 * Return the position after a run. The cards that were drawn before the waste are not sent, so the waste stands for
 * them all.
 * @param {VisiblePosition} seen @param {string} run
 */
function after({ columns, waste, draws }, run) {
  /** @type {Deal} */
  const deal = { columns, waste, stock: Array(draws).fill(waste) };
  return positionAfter(deal, DRAW.repeat(draws) + run);
}

export class Puzzle {
  #root;
  #board;
  #slide;
  /** @type {VisiblePosition} */
  #position;
  #playing = 0;
  #noticing = 0;

  /**
   * Set up a puzzle at the slide that is showing. `onChoice` is called only for a legal move.
   * @param {HTMLElement} root @param {(move: string) => void} onChoice
   */
  constructor(root, onChoice) {
    const boardRoot = find("[data-position]", root);
    this.#root = root;
    this.#board = new Board(boardRoot, { interactive: true });
    this.#position = JSON.parse(boardRoot.dataset.position ?? "");
    this.#slide = find(".slide.shown", root);
    this.#rest();

    /** @param {string} move */
    const tryMove = (move) => {
      if (this.#playing) this.#rest();
      else if (this.#position.moves.includes(move)) onChoice(move);
      else
        this.refuse(move, move === DRAW ? gettext("The stock is empty") : gettext("That card does not fit the waste."));
    };
    const active = () => boardRoot.contains(document.activeElement);
    listenToTaps(boardRoot, { move: tryMove });
    listenToKeys(this.#board, { active, move: tryMove, read: () => {}, keys: {} });
    root.addEventListener("click", ({ target }) => {
      const button = target instanceof Element ? target.closest("[data-run], [data-option]") : null;
      if (!(button instanceof HTMLElement)) return;
      if (button.dataset.run) this.play(button.dataset.run);
      else tryMove(button.dataset.option ?? "");
    });
  }

  /**
   * Show a slide, and mark its runs on the board. A slide may bring a position of its own.
   * @param {HTMLElement} slide
   */
  show(slide) {
    this.#slide.classList.remove("shown");
    this.#slide = slide;
    slide.classList.add("shown");
    if (slide.dataset.board) {
      this.#position = JSON.parse(slide.dataset.board);
      write(find(".unseen-ranks b", this.#root), slide.dataset.stock ?? "");
      find(".unseen-ranks", this.#root).classList.toggle("none", !slide.dataset.stock);
    }
    this.notice("");
    this.#rest();
  }

  /** Move the focus to the slide that shows, so that a screen reader reads it. */
  focusTheSlide() {
    this.#slide.focus({ preventScroll: true });
  }

  /** Scroll no further than is needed to see the whole board. */
  bringIntoView() {
    const behavior = reducedMotion.matches ? "auto" : "smooth";
    find("[data-position]", this.#root).scrollIntoView({ block: "nearest", behavior });
  }

  /** Move the focus to the board, so that its keys work. */
  focusTheBoard() {
    find("[data-position]", this.#root).focus({ preventScroll: true });
  }

  /**
   * Return the run of the slide that begins with a move, if it has one.
   * @param {string} move
   */
  runFrom(move) {
    return this.#slide.querySelector(`[data-run^="${move}"]`)?.getAttribute("data-run");
  }

  /**
   * Play a run on the board, a card at a time, and then put the cards back.
   * @param {string} run
   */
  play(run) {
    this.#rest();
    this.#mark("", "");
    this.bringIntoView();
    /** @param {number} made */
    const step = (made) => {
      this.#board.show(after(this.#position, run.slice(0, made)));
      const isOver = made === run.length;
      this.#playing = setTimeout(() => (isOver ? this.#rest() : step(made + 1)), isOver ? REST_MS : MOVE_MS);
    };
    step(1);
  }

  /** @param {string} move @param {string} words */
  refuse(move, words) {
    this.#board.refuse(move);
    this.notice(words);
  }

  /**
   * Lay a few words over the board for a moment.
   * @param {string} words
   */
  notice(words) {
    clearTimeout(this.#noticing);
    write(find(".aside", this.#root), words);
    if (words) this.#noticing = setTimeout(() => this.notice(""), NOTICE_MS);
  }

  #rest() {
    clearTimeout(this.#playing);
    this.#playing = 0;
    this.#board.show(null); // With nothing before it, no card flies into the position.
    this.#board.show(after(this.#position, ""));
    /** @param {string} selector */
    const runOf = (selector) => this.#slide.querySelector(selector)?.getAttribute("data-run") ?? "";
    this.#mark(runOf(".run.worse"), runOf(".run.better"));
  }

  /**
   * Outline the first move of each run, and tint every card of the better one.
   * @param {string} worse @param {string} better
   */
  #mark(worse, better) {
    this.#board.mark("played", worse.slice(0, 1));
    this.#board.mark("advised", better.slice(0, 1));
    const left = after(this.#position, better).columns;
    this.#board.cards.forEach((cards, column) => {
      cards.forEach((card, depth) => card.classList.toggle("in-the-run", depth >= left[column].length));
    });
  }
}
