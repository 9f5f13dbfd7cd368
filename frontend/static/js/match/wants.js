// Remember what the player has asked for that the server has yet to show. It is sent again on each new connection.

/** @import { Game } from "../game/state.js" */
/** @import { Inbound } from "../game/types.js" */

/** @typedef {"ready" | "rematch" | "leave"} Wish */

export class Wants {
  ready = false;
  rematch = false;
  leave = false;

  /**
   * Add a wish. It cancels an earlier wish to get ready or to leave.
   * @param {Wish} wish
   */
  add(wish) {
    this.ready = false;
    this.leave = false;
    this[wish] = true;
  }

  /** @param {Game} game @param {boolean} isHidden @returns {Inbound[]} */
  messages({ me, state }, isHidden) {
    /** @type {Inbound[]} */
    const messages = [];
    // The next hand alone is played on this same page, which saves loading another and opening its socket.
    if (this.rematch) messages.push(state?.allows.help ? { type: "rematch", follow: true } : { type: "rematch" });
    if (this.leave && me) messages.push({ type: "leave", seat: me.seat });
    // A hidden page does not say that it is ready, or the race would start without its player.
    if (this.ready && me && !isHidden) messages.push({ type: "ready", edition: state?.edition });
    return messages;
  }
}
