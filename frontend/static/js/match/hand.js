// The player's own board makes their moves, and says what happened.

/** @import { Fault, Game } from "../game/state.js" */
/** @import { Sentences } from "../game/words.js" */
import { celebrate, endSparkle } from "../board/animate.js";
import { Board } from "../board/board.js";
import { listenToTaps } from "../board/input.js";
import { listenToKeys } from "../board/keys.js";
import { rankIndex } from "../game/cards.js";
import { GUARDS, Pace } from "../game/pace.js";
import { DRAW, playable, unseen } from "../game/position.js";
import { WAITING_TO_BE_SENT, ending, prompt, refusal, spokenCard, spokenPosition } from "../game/words.js";
import { find, findDialog, make, write } from "../site/dom.js";
import { gettext } from "../site/gettext.js";
import { afterThePaint } from "../site/paint.js";
import { prefers } from "../site/preferences.js";
import { announce } from "./announce.js";
import { coach } from "./coach.js";
import { renderGoals } from "./goals.js";
import { cheerRun, renderRun } from "./run.js";
import { chime } from "./sound.js";

const CARDS_THROWN = 12;

export class OwnHand {
  root = find("#own");
  #say = find("#say");
  #unseen = find("#unseen");
  board = new Board(this.root, { interactive: true });
  #pace = new Pace((move) => this.#make(move));
  #pacedHand = 0;
  /** What the table says in place of its prompt, until the position changes. */
  #remark = { text: "", about: "" };
  #spoken = "";
  #counted = "";
  #game;
  #sentences;
  #on;

  /**
   * @param {Game} game
   * @param {Sentences} sentences
   * @param {{press: () => void, move: () => void, remark: () => void, keys: Record<string, () => void>}} on
   */
  constructor(game, sentences, on) {
    this.#game = game;
    this.#sentences = sentences;
    this.#on = on;
    listenToTaps(this.root, {
      press: (move) => this.#prepare(move),
      move: (move, at) => this.tap(move, "finger", at),
    });
    listenToKeys(this.board, {
      active: () => game.playing,
      move: (move) => this.tap(move, "key"),
      read: (column, depth) => this.#read(column, depth),
      keys: { ...on.keys, w: () => announce(this.#positionInWords()), "?": () => findDialog("#keys").showModal() },
    });
  }

  /** @param {string} move @param {"finger" | "key"} by @param {number} [at] */
  tap(move, by, at = performance.now()) {
    if (!this.#game.playing || this.#game.isOutOfTime(performance.now())) return;
    this.#pace.tap(move, at, GUARDS[prefers("steady") ? "steady" : by]);
  }

  /** Make any taps that were held, if the server's last message gave the drawn card its face. */
  update() {
    if (this.#pacedHand !== this.#game.handNumber) this.#pace.forget();
    this.#pacedHand = this.#game.handNumber;
    if (this.#game.position()?.waste) this.#pace.release(performance.now());
  }

  /**
   * Show and announce a text in place of the prompt, until the position changes.
   * @param {string} text
   */
  remark(text) {
    this.#remark = { text, about: this.#moment() };
    announce(text);
    this.#on.remark();
  }

  /**
   * Say why the hand ended and what it scored. The text is empty until it has ended.
   * @returns {string}
   */
  verdict() {
    const { me } = this.#game;
    return me ? ending(me, this.#sentences) : "";
  }

  finish() {
    const me = this.#game.me;
    if (!me) return;
    announce(this.verdict());
    chime(me.left ? "end" : "clear");
    if (me.left > 0) return;
    const cards = (this.#game.position()?.pile ?? []).flatMap(({ card }) => card ?? []).slice(-CARDS_THROWN);
    celebrate(find("main"), { cards, from: this.board.pile.getBoundingClientRect() });
  }

  render() {
    const { state, me } = this.#game;
    const position = this.#game.position();
    this.board.show(position);
    if (!state || !me) return;
    const over = this.#whyOver();
    const playing = this.#game.playing && !over;
    const remark = playing && this.#remark.about === this.#moment() ? this.#remark.text : "";
    write(this.#say, over || remark || (position ? prompt(position, state.fits) : gettext("Waiting for the cards")));
    this.#say.classList.toggle("remark", Boolean(over || remark));
    const fits = position && playing ? playable(position, state.fits) : [];
    const columns = fits.map((fit, index) => (fit ? index + 1 : "")).join("");
    const mustDraw = !columns && playing && position?.waste;
    this.board.mark("playable", mustDraw ? DRAW : columns);

    this.board.mark("advised", position?.waste ? coach(this.#game) : "");
    renderRun(position);
    renderGoals(this.#game);

    const spoken = playing ? this.#positionInWords() : "";
    if (spoken === this.#spoken) return;
    this.#spoken = spoken;
    announce(spoken);
    const counts = position ? unseen(position) : [];
    if (this.#counted === counts.join()) return;
    this.#counted = counts.join();
    this.#unseen.replaceChildren(
      ...counts.map(([rank, n]) => make("li", n ? "" : "none", make("b", "", rankIndex(rank)), ` ${n}`)),
    );
  }

  /**
   * Use the time for which a finger is down to get its move ready.
   * @param {string} move
   */
  #prepare(move) {
    this.#on.press();
    endSparkle(this.root);
    if (this.#game.playing) this.board.prepare(move);
  }

  /** @param {string} move @returns {Fault | null} */
  #make(move) {
    const fault = this.#game.move(move);
    const [position, state] = [this.#game.position(), this.#game.state];
    if (!position || !state) return fault;
    if (!fault) {
      this.#on.move();
      const isAPlay = Number(this.#game.line.at(-1)) > 0;
      afterThePaint(() => (isAPlay ? cheerRun(position.run) : chime("draw")));
    } else if (fault !== "face_down" || move === DRAW) {
      this.board.refuse(move);
      chime("refuse");
      this.remark(refusal(fault, move, position, state.fits));
    }
    return fault;
  }

  /**
   * Say why the hand cannot be played. The text is empty while it can.
   * @returns {string}
   */
  #whyOver() {
    const game = this.#game;
    if (game.me?.done) return this.verdict();
    if (game.isOutOfTime(performance.now())) return this.#sentences.endings.time;
    return game.closing ? WAITING_TO_BE_SENT : "";
  }

  #moment() {
    return `${this.#game.handNumber} ${this.#game.line} ${this.#game.position()?.waste}`;
  }

  #positionInWords() {
    const [position, state] = [this.#game.position(), this.#game.state];
    return position && state ? spokenPosition(position, state.fits) : "";
  }

  /** @param {number} column @param {number} depth */
  #read(column, depth) {
    const cards = this.#game.position()?.columns[column] ?? [];
    announce(spokenCard(cards, depth));
  }
}
