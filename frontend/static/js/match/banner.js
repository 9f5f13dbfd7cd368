// The one banner shows what `statusMessage` decides. It lies over the bar, where there is no card.

/** @import { Game } from "../game/state.js" */
import { DATABASE_DOWN, FINAL_CLOSE_CODES, statusMessage } from "../game/status.js";
import { find, writeOrHide, topLayer } from "../site/dom.js";
import { announce } from "./announce.js";

const GRACE_MS = 600; // A connection that is back within this time is not mentioned.
const TEMPORARY_MS = 6000;

export class Banner {
  #messages = find("#messages");
  #home = this.#messages.parentElement;
  #element = find("#trouble");
  /** @type {{code: number, from: number} | null} */
  #fault = null;
  #temporary = { text: "", until: 0 };
  #spoken = "";

  constructor() {
    const dialogs = new MutationObserver(() => this.#followDialogs());
    for (const dialog of document.querySelectorAll("dialog")) dialogs.observe(dialog, { attributeFilter: ["open"] });
  }

  /** Tell whether the connection is down, so that what the page shows of the others may be out of date. */
  get isDown() {
    return this.#fault !== null && performance.now() >= this.#fault.from;
  }

  /**
   * Note that the connection has failed, with this close code.
   * @param {number} code
   */
  setFault(code) {
    const isPlain = code in FINAL_CLOSE_CODES || code === DATABASE_DOWN;
    this.#fault = { code, from: isPlain ? 0 : (this.#fault?.from ?? performance.now() + GRACE_MS) };
  }

  clearFault() {
    this.#fault = null;
  }

  /**
   * Show a text for a while, unless there is a fault or a warning to show.
   * @param {string} text @param {number} [forMs]
   */
  mention(text, forMs = TEMPORARY_MS) {
    this.#temporary = { text, until: performance.now() + forMs };
  }

  /**
   * Stop showing a text, unless another has taken its place.
   * @param {string} text
   */
  withdraw(text) {
    if (this.#temporary.text === text) this.mention("");
  }

  /** @param {Game} game @param {number} now */
  render(game, now) {
    const fault = this.#fault && this.isDown ? this.#fault.code : null;
    const { text, spoken } = statusMessage(game, fault, now < this.#temporary.until ? this.#temporary.text : "", now);
    writeOrHide(this.#element, text);
    if (spoken !== this.#spoken) announce(spoken);
    this.#spoken = spoken;
  }

  #followDialogs() {
    const layer = topLayer();
    const parent = layer === document.body ? this.#home : layer;
    parent?.append(this.#messages);
    this.#spoken = ""; // Moving the live region cuts off what was being said, so it is said again.
  }
}
