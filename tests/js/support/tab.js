// A match page with no browser: the real controller, among parts that only note what they are told.

import { Game } from "../../../frontend/static/js/game/state.js";
import { Controller } from "../../../frontend/static/js/match/controller.js";
import { startHeartbeat } from "../../../frontend/static/js/match/heartbeat.js";
import { Unsent } from "../../../frontend/static/js/match/unsent.js";
import { Wants } from "../../../frontend/static/js/match/wants.js";

const SENTENCES = { endings: {}, refusals: { not_ready: "%(name)s is not ready yet." } };

function ignore() {}

export function memoryIn(stored) {
  return {
    recall: (key) => stored.get(key) ?? null,
    remember: (key, value) => stored.set(key, value),
    forget: (key) => stored.delete(key),
    keys: () => [...stored.keys()],
  };
}

class Clock {
  #now = 0;
  #timers = new Set();

  now() {
    return this.#now;
  }

  after(delay, action) {
    const timer = { at: this.#now + delay, action };
    this.#timers.add(timer);
    return timer;
  }

  cancel(timer) {
    this.#timers.delete(timer);
  }

  every(period, action) {
    this.after(period, () => {
      action();
      this.every(period, action);
    });
  }

  pass(milliseconds) {
    const end = this.#now + milliseconds;
    while (this.#now < end) {
      this.#now += 1;
      for (const timer of [...this.#timers].filter(({ at }) => at <= this.#now)) {
        this.cancel(timer);
        timer.action();
      }
    }
  }
}

class Connection {
  /** Since it was last opened. */
  sent = [];
  isSuspended = false;
  reconnects = 0;
  probes = 0;

  send(message) {
    this.sent.push(message);
  }

  ask(message) {
    this.send(message);
  }

  request(message) {
    this.send(message);
  }

  probe() {
    this.probes += 1;
  }

  suspend() {
    this.isSuspended = true;
  }

  reconnect() {
    this.isSuspended = false;
    this.reconnects += 1;
  }
}

class Banner {
  fault = null;
  mentions = [];

  get isDown() {
    return this.fault !== null;
  }

  setFault(code) {
    this.fault = code;
  }

  clearFault() {
    this.fault = null;
  }

  mention(text) {
    this.mentions.push(text);
  }
}

export class Tab {
  game = new Game();
  clock = new Clock();
  connection = new Connection();
  banner = new Banner();
  remarks = [];
  visits = [];
  became = [];
  reactions = [];
  endsUndone = 0;
  reloads = 0;
  #isHidden = false;

  /** `stored` is the browser's storage, which a reloaded page shares with the one before. */
  constructor(firstState, { stored = new Map(), isPhone = false, isSubscribed = false, madeFor = {} } = {}) {
    this.stored = stored;
    const { game, clock, connection, banner } = this;
    const memory = memoryIn(stored);
    const dependencies = {
      game,
      clock,
      connection,
      banner,
      memory,
      wants: new Wants(),
      unsent: new Unsent("/m/abc/", memory, () => 0),
      sentences: SENTENCES,
      screens: { draw: ignore, drawCardsFirst: (then) => then(), linger: ignore },
      hand: {
        tap: (move) => this.play(move),
        remark: (text) => this.remarks.push(text),
        finish: ignore,
        update: ignore,
      },
      page: {
        madeFor: { edition: 0, isSeated: firstState.you !== null, isKnocking: false, isNext: false, ...madeFor },
        reload: () => {
          this.reloads += 1;
        },
        isHidden: () => this.#isHidden,
        isHiddenOnPhone: () => this.#isHidden && isPhone,
        isHiddenAndSubscribed: () => this.#isHidden && isSubscribed,
        go: (path) => this.visits.push(path),
        become: (path) => this.became.push(path),
        undoTheEnd: () => {
          this.endsUndone += 1;
        },
        stayAwake: ignore,
        keepTheOfflineTable: ignore,
        keepTicket: ignore,
        markHint: ignore,
        showReaction: (reaction) => this.reactions.push(reaction),
        announceRivals: ignore,
        announcePhase: ignore,
      },
    };
    this.controller = new Controller(dependencies);
    startHeartbeat(dependencies);
    this.connect(firstState);
  }

  get sent() {
    return this.connection.sent;
  }

  connect(state) {
    this.connection.sent = [];
    this.controller.opened();
    this.hear(state);
  }

  hear(message) {
    this.controller.receive(message);
  }

  play(line) {
    for (const move of line) {
      const fault = this.game.move(move);
      if (!fault) this.controller.moved();
    }
  }

  hide() {
    this.#isHidden = true;
    this.controller.hidden();
  }

  show() {
    this.#isHidden = false;
    this.controller.shown();
  }

  reload(state) {
    return new Tab(state, { stored: this.stored });
  }
}
