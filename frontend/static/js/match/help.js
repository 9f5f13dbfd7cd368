// Offer undo, redo and hints, where the way to play allows them.

/** @import { Advice } from "../game/types.js" */
/** @import { Dependencies } from "./dependencies.js" */
import { REDO, UNDO } from "../game/position.js";
import { advice } from "../game/words.js";
import { gettext } from "../site/gettext.js";

export class Help {
  /** The last move ended the hand, and can be undone only once the server has stored that. */
  #isUndoWaiting = false;
  #handNumber = 0;
  #dependencies;

  /** @param {Dependencies} dependencies */
  constructor(dependencies) {
    this.#dependencies = dependencies;
  }

  undo() {
    const { game, hand, page } = this.#dependencies;
    if (!game.state?.allows.help) return;
    this.#isUndoWaiting = game.closing && !game.stopping;
    this.#handNumber = game.handNumber;
    if (game.me?.ending === "stuck") page.undoTheEnd();
    else if (!this.#isUndoWaiting) hand.tap(UNDO, "finger");
  }

  redo() {
    const { game, hand } = this.#dependencies;
    if (game.state?.allows.help) hand.tap(REDO, "finger");
  }

  /** Make an undo that was waiting for the server to store the hand's end. Call this after each message. */
  update() {
    const { game } = this.#dependencies;
    if (this.#isUndoWaiting && game.handNumber === this.#handNumber && game.me?.ending === "stuck") this.undo();
  }

  askForHint() {
    const { game, wants, hand, banner, connection } = this.#dependencies;
    if (!game.state?.allows.help || wants.rematch) return;
    hand.remark(banner.isDown ? gettext("A hint needs the connection") : gettext("Looking for a good move…"));
    connection.request({ type: "hint", hole: game.hole });
  }

  /** @param {Advice} hint */
  showHint(hint) {
    const { game, hand, page } = this.#dependencies;
    const position = game.position();
    page.markHint(hint);
    if (position && hint.hole === game.hole && hint.moves === game.line) hand.remark(advice(hint.move, position));
  }
}
