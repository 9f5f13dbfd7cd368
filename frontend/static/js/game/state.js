// A game is the match as this page knows it: what the server has said, and the player's own moves ahead of its answers.
// Times are on the page's steady clock, never the device's date.

/** @import { Ack, Hand, Move, Outbound, Reject, Seat, SeatNews, State } from "./types.js" */
/** @import { Deal, Position } from "./position.js" */
import { gettext } from "../site/gettext.js";
import { DRAW, REDO, UNDO, positionAfter, isOver, playable, undone, withoutUndos } from "./position.js";
import { Tournament } from "./tournament.js";

/**
 * @typedef {"not_playing" | "empty_column" | "no_fit" | "empty_stock" | "face_down"
 *   | "nothing_to_undo" | "nothing_to_redo" | "undone_enough"} Fault
 */

const LAST_UNDO = 940; // The server takes a line of 1,000 moves, and the hand must still be able to end.

export class Game {
  /** @type {State | null} */
  state = null;
  /** The player's own line, including the moves that the server has yet to store. */
  line = "";
  startsAt = 0;
  /** @type {number | null} */
  endsAt = null;
  /** @type {Map<number, number | null>} By seat: when a hand will have kept a finished player waiting for a minute. */
  stalledAt = new Map();
  /** @type {Map<number, number>} By seat: when this page first heard that its player is not connected. */
  awaySince = new Map();
  /** @type {Tournament | null} The tournament that this match belongs to, if any. */
  tournament = null;
  /** The player has ended their hand, and the server has yet to say so. */
  stopping = false;
  /** The server cannot be reached. If the site is down, it will move every deadline on when it is back. */
  isCutOff = false;
  /** This counts the unanswered lines that were built on a refused one. Their own refusals are ignored. */
  #doomedLines = 0;
  #unanswered = 0;
  #handsBegun = 0;

  /** Forget the match, so that the page can show another. */
  reset() {
    Object.assign(this, new Game());
    this.reconnected();
  }

  /** Return a number that changes with each hand that this page is told of, in whichever match. */
  get handNumber() {
    return this.#handsBegun;
  }

  /** @returns {Seat | undefined} */
  get me() {
    return this.state?.seats.find(({ seat }) => seat === this.state?.you);
  }

  /** @returns {Deal | null} */
  get deal() {
    const { columns, waste, stock = [] } = this.state ?? {};
    return columns && waste ? { columns, waste, stock } : null;
  }

  /** Return the number of the hole, which is zero until the first `state`. */
  get hole() {
    return this.state?.hole ?? 0;
  }

  get playing() {
    return this.state?.phase === "racing" && this.me?.done === false;
  }

  /** Tell whether the hand is over on this page, though the server has yet to say so. */
  get closing() {
    const position = this.position();
    if (!this.playing || !this.state || !position) return false;
    return this.stopping || isOver(position, this.state.fits);
  }

  /**
   * Tell whether the hand's time is up. The page's clock is never ahead of the server's, so a later move cannot count.
   * A page that is cut off cannot tell, and lets its player go on.
   * @param {number} now
   */
  isOutOfTime(now) {
    return this.playing && !this.isCutOff && this.endsAt !== null && now >= this.endsAt;
  }

  /** Tell whether there are moves that the server has not acknowledged. */
  get hasUnconfirmedMoves() {
    return this.playing && this.line !== this.me?.moves;
  }

  /** @param {Seat | undefined} seat @returns {Position | null} */
  position(seat = this.me) {
    return this.deal && seat ? positionAfter(this.deal, seat.seat === this.state?.you ? this.line : seat.moves) : null;
  }

  /**
   * Return a state with the player's own counts as their board shows them, which can be ahead of the server's.
   * @param {State} state @returns {State}
   */
  withOwnMoves(state) {
    const own = this.position();
    if (!own) return state;
    const counts = { left: own.left, stock_left: own.stockLeft };
    return { ...state, seats: state.seats.map((seat) => (seat.seat === state.you ? { ...seat, ...counts } : seat)) };
  }

  /**
   * Add a move to the player's line. Give the reason if it cannot be made, and otherwise null.
   * @param {string} move @returns {Fault | null}
   */
  move(move) {
    const made = move === REDO ? undone(this.line).at(0) : move;
    if (made === undefined) return "nothing_to_redo";
    const fault = this.#fault(made);
    if (!fault) this.line += made;
    return fault;
  }

  /**
   * Return the message that carries the whole line, and count it as unanswered. The caller sends it.
   * @returns {Move}
   */
  outgoing() {
    this.#unanswered += 1;
    return { type: "move", hole: this.hole, moves: this.line };
  }

  /** Stop waiting for answers, since what was sent on the old connection will never get one. */
  reconnected() {
    this.#unanswered = 0;
    this.#doomedLines = 0;
  }

  /**
   * Take up a line that was kept from before the page was last closed. Give false if the hand has had other moves
   * since.
   * @param {string} line
   * @returns {boolean}
   */
  resume(line) {
    if (this.playing && line.startsWith(this.line)) this.line = line;
    return !this.playing || this.line.startsWith(line);
  }

  /**
   * Take in a message from the server. Tell whether it took back any of the player's moves.
   * @param {Outbound} message
   * @param {number} now
   * @returns {boolean}
   */
  receive(message, now) {
    const before = this.line;
    if (message.type === "state") {
      if (message.hole !== this.state?.hole || message.you !== this.state.you) {
        this.#takeState(message, now);
        this.line = this.me?.moves ?? "";
        this.stopping = false;
        this.#handsBegun += 1;
        return false;
      }
      this.#takeState(message, now);
    } else if (message.type === "ack" || message.type === "reject" || message.type === "seat") {
      this.#takeHand(message, now);
    } else if (message.type === "standings") {
      this.tournament = new Tournament(message, now);
    } else if (message.type === "watching" && this.state) {
      this.state.watching = message.count;
    } else if (message.type === "error" && message.reason === "unavailable") {
      this.#answered();
    }
    const me = this.me;
    if (me && (me.done || !this.line.startsWith(me.moves))) this.line = me.moves;
    return !this.line.startsWith(before);
  }

  /** @param {State} state @param {number} now */
  #takeState(state, now) {
    this.state = state;
    this.isCutOff = false;
    for (const seat of state.seats.filter(({ deleted }) => deleted)) seat.name = gettext("Deleted player");
    this.startsAt = now + state.starts_in_ms - state.elapsed_ms;
    this.endsAt = later(now, state.ends_in_ms);
    this.stalledAt = new Map(state.seats.map((seat) => [seat.seat, stalledAt(seat, now)]));
    const away = state.seats.filter(({ connected }) => !connected);
    this.awaySince = new Map(away.map(({ seat }) => [seat, this.awaySince.get(seat) ?? now]));
  }

  /** @param {Ack | Reject | SeatNews} message @param {number} now */
  #takeHand(message, now) {
    const wasDoomed = message.type === "seat" ? false : this.#answered();
    const seat = message.type === "seat" ? this.state?.seats.find((each) => each.seat === message.seat) : this.me;
    if (!this.state || !seat || message.hole !== this.state.hole) return;
    const { moves, left, stock_left, done, ending, score, time_ms, idle_ends_in_ms, may_be_ended_in_ms } = message;
    Object.assign(seat, { moves, left, stock_left, done, ending, score, time_ms, idle_ends_in_ms, may_be_ended_in_ms });
    Object.assign(seat, { forecast: message.forecast, spread: message.spread });
    this.state.stock = message.stock;
    this.stalledAt.set(seat.seat, stalledAt(message, now));
    if (message.type === "reject" && !wasDoomed) {
      this.line = moves;
      this.#doomedLines = this.#unanswered;
    }
  }

  /**
   * Count one answer, and tell whether it is to a line that was built on a refused one.
   * @returns {boolean}
   */
  #answered() {
    this.#unanswered = Math.max(0, this.#unanswered - 1);
    if (this.#doomedLines === 0) return false;
    this.#doomedLines -= 1;
    return true;
  }

  /** @param {string} move @returns {Fault | null} */
  #fault(move) {
    const position = this.position();
    if (!this.playing || !position || !this.state || this.closing) return "not_playing";
    if (move === UNDO && this.line.length >= LAST_UNDO) return "undone_enough";
    if (move === UNDO) return this.state.allows.help && withoutUndos(this.line) ? null : "nothing_to_undo";
    // Impatient taps on a stalled connection must not burn through the stock.
    if (position.waste === null) return "face_down";
    if (move === DRAW) return position.stockLeft ? null : "empty_stock";
    const column = Number(move) - 1;
    if (position.columns[column].length === 0) return "empty_column";
    return playable(position, this.state.fits)[column] ? null : "no_fit";
  }
}

/** @param {number} now @param {number | null} milliseconds */
const later = (now, milliseconds) => (milliseconds === null ? null : now + milliseconds);

/** @param {Hand} hand @param {number} now */
const stalledAt = (hand, now) => later(now, hand.idle_ends_in_ms ?? hand.may_be_ended_in_ms ?? null);
