// Which of the page's screens is up, and the drawing of it: at most once a frame.

/** @import { Game } from "../game/state.js" */
/** @import { OwnHand } from "./hand.js" */
import { ending } from "../game/words.js";
import { find, tell } from "../site/dom.js";
import { announce } from "./announce.js";
import { renderClock } from "./clock.js";
import { renderFacts } from "./facts.js";
import { renderLanes } from "./lanes.js";
import { renderLobby } from "./lobby.js";
import { loadResult, renderResult } from "./result.js";
import { renderRivals } from "./rivals.js";

const LAST_LOOK_MS = 1800; // a hand that has just ended stays on the screen this long

export class Screens {
  #frame = 0;
  #lingerUntil = 0;
  /** Which hole's result is on the page, and which has been asked for. */
  #result = { shown: document.body.dataset.screen === "result" ? -1 : 0, asked: 0 };
  #dealt = 0;
  #game;
  #hand;
  #path;

  /** @param {Game} game @param {OwnHand} hand @param {string} path */
  constructor(game, hand, path) {
    this.#game = game;
    this.#hand = hand;
    this.#path = path;
    setInterval(() => this.#tick(), 200);
  }

  linger() {
    this.#lingerUntil = performance.now() + LAST_LOOK_MS;
    setTimeout(() => this.draw(), LAST_LOOK_MS + 10);
  }

  draw() {
    if (this.#frame) return;
    this.#frame = requestAnimationFrame(() => {
      this.#frame = 0;
      this.#render();
    });
  }

  /** After a move of the player's own. Its frame has the cards alone, so that a slow phone still makes it in time. */
  drawCardsFirst() {
    cancelAnimationFrame(this.#frame);
    this.#hand.board.show(this.#game.position());
    this.#frame = requestAnimationFrame(() => {
      this.#frame = 0;
      this.draw();
    });
  }

  #tick() {
    renderClock(this.#game, performance.now());
    renderFacts(this.#game, performance.now());
  }

  #render() {
    const game = this.#game;
    const { state, me } = game;
    if (!state) return;
    const screen = this.#choose(state.phase, state.hole);
    const fresh = screen !== document.body.dataset.screen;
    if (fresh) document.body.dataset.screen = screen;

    if (screen === "lobby") renderLobby(game);
    else if (screen === "result") renderResult(game);
    else {
      if (screen === "play") this.#hand.render();
      renderLanes(game);
      renderRivals(game, screen === "watch");
      tell(find("#verdict"), me && screen === "watch" ? ending(me) : "");
      find("#tools").classList.toggle("practice", state.kind === "practice");
      find("#tools").toggleAttribute("hidden", !game.playing);
    }
    this.#tick();

    if (screen === "play" && game.playing && this.#dealt !== state.hole) {
      this.#dealt = state.hole;
      if (!game.line) this.#hand.board.deal();
    }
    if (fresh) this.#arrive(screen);
  }

  /** @param {string} phase @param {number} hole */
  #choose(phase, hole) {
    const { me, deal } = this.#game;
    const lingering = performance.now() < this.#lingerUntil;
    if (phase === "lobby" && !deal) return "lobby";
    if (phase === "lobby" || phase === "finished") {
      if (this.#result.shown === -1) this.#result = { shown: hole, asked: hole };
      if (this.#result.asked !== hole) this.#fetchResult(hole);
      if (this.#result.shown === hole && !lingering) return "result";
      if (document.body.dataset.screen === "play") return "play";
    }
    return me && (!me.done || lingering) ? "play" : "watch";
  }

  /** @param {number} hole */
  async #fetchResult(hole) {
    this.#result.asked = hole;
    await loadResult(`${this.#path}summary/`);
    this.#result.shown = hole;
    this.draw();
  }

  /** @param {string} screen */
  #arrive(screen) {
    if (screen === "lobby") return;
    for (const dialog of document.querySelectorAll("dialog")) dialog.close();
    scrollTo(0, 0);
    if (screen !== "result") {
      find("#table").focus();
      return;
    }
    // The match's own link moves on to the rematch; this one stays with this race.
    if (this.#game.state?.phase === "finished") history.replaceState(null, "", `${this.#path}result/`);
    const heading = find("#result h1");
    heading.focus();
    announce(heading.textContent ?? "");
  }
}
