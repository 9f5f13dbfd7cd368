// A connection is a socket that reconnects by itself, and that notices when it has silently died.

/** @import { Inbound, Outbound } from "../game/types.js" */
import { FINAL_CLOSE_CODES, SOCKETS_BLOCKED } from "../game/status.js";
import { isSiteAnswering } from "../site/ask.js";

const QUIET_MS = 20_000; // After this long a silence, the page asks whether the server is still there.
const ANSWER_MS = 4_000; // With no answer in this time, the page gives up on the connection.
const SLOW_CODES = [4401, 4429]; // A browser that has just signed in needs a moment to get its new cookie.
// A site that has just started can answer a page after refusing a socket once, but not this many times running.
const REFUSALS_TO_BE_SURE = 3;

/**
 * Return the milliseconds to wait before reconnecting. `chance` is a random number from 0 to 1, so that a crowd does not
 * come back at one instant.
 * @param {number} failures @param {number} chance
 */
export const retryDelay = (failures, chance) => Math.min(3000, 250 * 2 ** failures) * (0.5 + chance / 2);

/**
 * Return the socket that site/early.js opened and its messages so far, unless it has closed. Only the first caller gets it.
 * @returns {{socket: WebSocket, heard: MessageEvent[]} | null}
 */
function takeTheEarlySocket() {
  const early = Reflect.get(globalThis, "earlySocket");
  Reflect.deleteProperty(globalThis, "earlySocket");
  return early && early.socket.readyState <= WebSocket.OPEN ? early : null;
}

export class Connection {
  isSuspended = false;
  /** @type {WebSocket | null} */
  #socket = null;
  #failures = 0;
  /** This counts the sockets in a row that never opened, although a page could be fetched just after. */
  #refusals = 0;
  #isOpening = false;
  #hasBeenOpen = false;
  #timer = 0;
  #expecting = false;
  #ended = false;
  #on;

  /**
   * @param {string} path
   * @param {boolean} isSuspended
   * @param {{open: () => void, message: (message: Outbound) => void, close: (code: number) => void}} on
   */
  constructor(path, isSuspended, on) {
    this.path = path; // The next socket is opened to this.
    this.#on = on;
    if (isSuspended) this.suspend();
    else this.#open();
    addEventListener("cameback", () => this.probe());
    addEventListener("offline", () => {
      if (this.#socket) this.#lost(1006);
    });
  }

  /**
   * Send a message. Give false if there is no connection to send it on.
   * @param {Inbound} message @returns {boolean}
   */
  send(message) {
    if (this.#socket?.readyState !== WebSocket.OPEN) return false;
    this.#socket.send(JSON.stringify(message));
    return true;
  }

  /**
   * Send a message that the server always answers, and treat the connection as lost if no answer comes.
   * @param {Inbound} message
   */
  ask(message) {
    if (!this.send(message) || this.#expecting) return;
    this.#expecting = true;
    this.#after(ANSWER_MS, () => this.#lost(1006));
  }

  /**
   * Send a message that has no answer of its own, and then a ping, which shows if the connection has died.
   * @param {Inbound} message
   */
  request(message) {
    if (this.send(message)) this.probe();
  }

  /** Ping the server or, if the connection is waiting to be tried again, try it now. */
  probe() {
    if (this.#socket) this.ask({ type: "ping" });
    else if (!this.#ended && !this.isSuspended) this.#retry();
  }

  /** Hang up until `reconnect` is called, so that the server knows at once that nobody is here. */
  suspend() {
    this.isSuspended = true;
    this.#drop();
  }

  /** Open a new connection, which brings a new `state`. After a final close code this does nothing. */
  reconnect() {
    if (this.#ended) return;
    this.isSuspended = false;
    this.#drop();
    this.#open();
  }

  #open() {
    const early = takeTheEarlySocket();
    const socket =
      early?.socket ?? new WebSocket(`${location.protocol.replace("http", "ws")}//${location.host}${this.path}`);
    this.#socket = socket;
    this.#after(2 * ANSWER_MS, () => this.#lost(1006));
    this.#isOpening = true;
    socket.onopen = () => {
      if (this.#hasBeenOpen) isSiteAnswering(); // The site may have been upgraded meanwhile.
      this.#hasBeenOpen = true;
      this.#isOpening = false;
      this.#refusals = 0;
      this.#on.open();
    };
    socket.onclose = ({ code }) => this.#lost(code);
    socket.onmessage = ({ data }) => {
      this.#failures = 0;
      this.#expecting = false;
      this.#after(QUIET_MS, () => this.probe());
      this.#on.message(JSON.parse(data));
    };
    // What has already happened to an early socket is told once the caller has its connection.
    if (early && socket.readyState === WebSocket.OPEN) {
      queueMicrotask(() => {
        socket.onopen?.(new Event("open"));
        for (const message of early.heard) socket.onmessage?.(message);
      });
    }
  }

  /** @param {number} code */
  #lost(code) {
    this.#drop();
    this.#ended = code in FINAL_CLOSE_CODES;
    const isSlow = SLOW_CODES.includes(code);
    const delay = retryDelay(isSlow ? Infinity : this.#failures, Math.random());
    if (!isSlow) this.#failures += 1;
    if (!this.#ended) this.#after(delay, () => this.#retry());
    this.#on.close(this.#refusals >= REFUSALS_TO_BE_SURE ? SOCKETS_BLOCKED : code);
  }

  /**
   * Open another socket, but after one that never opened, only once the site answers. Firefox holds a socket back for
   * longer after each that fails, up to a minute, and the clocks do not wait that long after an outage.
   */
  async #retry() {
    if (!this.#isOpening) return this.#open();
    const isAnswering = await isSiteAnswering();
    if (this.#socket || this.#ended || this.isSuspended) return;
    this.#refusals = isAnswering ? this.#refusals + 1 : 0;
    if (isAnswering) this.#open();
    else this.#lost(1006);
  }

  #drop() {
    clearTimeout(this.#timer);
    if (this.#socket) {
      this.#socket.onopen = null;
      this.#socket.onclose = null;
      this.#socket.onmessage = null;
      this.#socket.close();
    }
    this.#socket = null;
    this.#expecting = false;
  }

  /** @param {number} delay @param {() => void} action */
  #after(delay, action) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(action, delay);
  }
}
