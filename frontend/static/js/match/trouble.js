// The one banner, which says what `notice` decides. It lies over the bar, where there is no card.

/** @import { Game } from "../game/state.js" */
import { DATABASE_AWAY, FINAL, notice } from "../game/notice.js";
import { find, tell, topLayer } from "../site/dom.js";
import { announce } from "./announce.js";

const BLINK_MS = 600; // a connection that is back within this is not worth a word
const PASSING_MS = 6000;

export class Trouble {
  #messages = find("#messages");
  #home = this.#messages.parentElement;
  #banner = find("#trouble");
  /** @type {{code: number, from: number} | null} */
  #fault = null;
  #passing = { text: "", until: 0 };
  #spoken = "";

  constructor() {
    const dialogs = new MutationObserver(() => this.#followDialogs());
    for (const dialog of document.querySelectorAll("dialog")) dialogs.observe(dialog, { attributeFilter: ["open"] });
  }

  /** Whether what the page shows of the others may be out of date. */
  get isDown() {
    return this.#fault !== null && performance.now() >= this.#fault.from;
  }

  /** @param {number} code */
  down(code) {
    const isPlain = code in FINAL || code === DATABASE_AWAY;
    this.#fault = { code, from: isPlain ? 0 : (this.#fault?.from ?? performance.now() + BLINK_MS) };
  }

  up() {
    this.#fault = null;
  }

  /** @param {string} text @param {number} [forMs] */
  mention(text, forMs = PASSING_MS) {
    this.#passing = { text, until: performance.now() + forMs };
  }

  /** @param {Game} game @param {number} now */
  render(game, now) {
    const fault = this.#fault && this.isDown ? this.#fault.code : null;
    const { text, spoken } = notice(game, fault, now < this.#passing.until ? this.#passing.text : "", now);
    tell(this.#banner, text);
    if (spoken !== this.#spoken) announce(spoken);
    this.#spoken = spoken;
  }

  #followDialogs() {
    const layer = topLayer();
    const parent = layer === document.body ? this.#home : layer;
    parent?.append(this.#messages);
    this.#spoken = ""; // What was being said is cut off by the move, so it is said again.
  }
}
