// Choose which of the match page's screens is up, and draw it at most once a frame.

/** @import { Game } from "../game/state.js" */
/** @import { OwnHand } from "./hand.js" */
/** @import { Banner } from "./banner.js" */
/** @import { Unsent } from "./unsent.js" */
/** @import { Wants } from "./wants.js" */
import { MOVE_MS } from "../game/playout.js";
import { Club } from "../site/club.js";
import { find } from "../site/dom.js";
import { gettext } from "../site/gettext.js";
import { afterThePaint } from "../site/paint.js";
import { announce } from "./announce.js";
import { renderClock } from "./clock.js";
import { renderFacts } from "./facts.js";
import { focusDefault, rescueFocus } from "./focus.js";
import { renderKnocks } from "./knocks.js";
import { pointToUnconfirmedMoves, renderLobby } from "./lobby.js";
import { playOut, renderRace } from "./race.js";
import { celebrateWin, fetchResult, placeResult, renderResult, showLateMoves } from "./result.js";
import { renderStanding } from "./standing.js";
import { renderTools } from "./tools.js";

const LAST_LOOK_MS = 1800; // A hand that has just ended stays on the screen this long.
const CLEARED_LOOK_MS = 2600;
const LAST_CARD_MS = 150; // The player's own result shows their cards, so it waits only for the last one to land.
const LONGEST_TAP_MS = 250;
const SLOW_RESULT_MS = 3000;
const TICKER_MS = 2000; // The ticker is redrawn this often, since its news grows old with no message to say so.

export class Screens {
  #frame = 0;
  #hold = 0;
  #lingerUntil = 0;
  #endedAt = -Infinity;
  #nextMove = 0;
  /** Which hole's result is on the page, and which has been asked for. */
  #result = { shown: document.body.dataset.screen === "result" ? -1 : 0, asked: 0 };
  #dealt = 0;
  #hasRendered = false;
  /** This is a key for all that changes by time alone, with no message, as it was last drawn. */
  #timedState = "";
  #game;
  #hand;
  #banner;
  #unsent;
  #wants;
  #path;
  #club;

  /** @param {{game: Game, hand: OwnHand, banner: Banner, unsent: Unsent, wants: Wants, path: string}} page */
  constructor({ game, hand, banner, unsent, wants, path }) {
    this.#game = game;
    this.#hand = hand;
    this.#banner = banner;
    this.#unsent = unsent;
    this.#wants = wants;
    this.#path = path;
    const { club } = document.body.dataset;
    this.#club = club ? new Club(club, () => this.draw()) : null;
    showLateMoves(unsent);
    pointToUnconfirmedMoves(unsent);
    addEventListener("resize", () => this.draw()); // A rival's board is drawn only while there is room for it.
    addEventListener("choice", () => this.draw()); // One who watches has chosen whose board to see.
    setInterval(() => {
      if (this.#isHeld) return;
      this.#tick();
      rescueFocus();
    }, 200);
  }

  /** Keep the board up for a last look before the next screen. */
  linger() {
    const forMs = this.#game.me?.left === 0 && this.#game.state?.holes === 1 ? CLEARED_LOOK_MS : LAST_LOOK_MS;
    this.#endedAt = performance.now();
    this.#lingerUntil = this.#endedAt + forMs;
    for (const delay of [LAST_CARD_MS, forMs]) setTimeout(() => this.draw(), delay + 10);
  }

  /**
   * Forget the match that was shown, since the page is now that of the next.
   * @param {string} path
   */
  follow(path) {
    this.#path = path;
    this.#result = { shown: 0, asked: 0 };
    this.#lingerUntil = 0;
  }

  skipThePlayOut() {
    playOut.skip();
    this.#lingerUntil = 0;
    this.draw();
  }

  draw() {
    if (this.#game.state) playOut.follow(this.#game.state, performance.now());
    if (this.#frame || this.#isHeld) return;
    this.#frame = requestAnimationFrame(() => {
      this.#frame = 0;
      this.#render();
    });
  }

  /** Put off all drawing while a finger is on a card, so that the frame in which it lifts is free for the move. */
  holdForATap() {
    cancelAnimationFrame(this.#frame);
    this.#frame = 0;
    clearTimeout(this.#hold);
    this.#hold = setTimeout(() => this.#release(), LONGEST_TAP_MS);
  }

  /**
   * Draw the player's own move. The first frame has the cards alone, so that a slow phone still makes it in time.
   * @param {() => void} then This is done after that frame.
   */
  drawCardsFirst(then) {
    this.holdForATap();
    this.#hand.board.showCards(this.#game.position());
    afterThePaint(() => {
      then();
      this.#release();
    });
  }

  get #isHeld() {
    return this.#hold !== 0;
  }

  #release() {
    clearTimeout(this.#hold);
    this.#hold = 0;
    this.draw();
  }

  get #staleMs() {
    return this.#game.tournament?.stage === "break" ? 1000 : TICKER_MS;
  }

  #tick() {
    const now = performance.now();
    renderClock(this.#game, now);
    renderFacts(this.#game, !this.#banner.isDown, now);
    this.#banner.render(this.#game, now);
    const timedState = `${this.#banner.isDown} ${this.#game.isOutOfTime(now)} ${Math.floor(now / this.#staleMs)}`;
    if (timedState !== this.#timedState) this.draw();
    this.#timedState = timedState;
  }

  #render() {
    const game = this.#game;
    const { state, me } = game;
    if (!state) return;
    const now = performance.now();
    const screen = this.#choose(state.phase, state.hole, now);
    const fresh = screen !== document.body.dataset.screen;
    if (fresh) {
      document.body.dataset.screen = screen;
      document.body.classList.toggle("cloth", screen !== "lobby");
    }

    this.#club?.attend(screen === "lobby" || screen === "result");
    const company = this.#club?.company ?? null;

    if (screen === "lobby" && state.allows.in_step) renderStanding(game, this.#unsent, now);
    else if (screen === "lobby") renderLobby(game, !this.#banner.isDown, this.#wants, company);
    else if (screen === "result") renderResult(game, this.#wants, company);
    else {
      if (screen === "play") this.#hand.render();
      renderRace(game, screen === "watch", now);
      renderTools(game, screen);
    }
    renderKnocks(state, screen === "play" || screen === "watch");
    this.#tick();

    if (screen === "play" && game.playing && this.#dealt !== game.handNumber) {
      this.#dealt = game.handNumber;
      if (!document.querySelector("dialog[open]")) focusDefault();
      if (!game.line) this.#hand.board.deal();
    }
    if (fresh) this.#onNewScreen(screen);
    // A player who comes to a lobby, as by pressing Again, starts at its title and not at the top of the page.
    if (screen === "lobby" && me && !this.#hasRendered && document.activeElement === document.body) focusDefault();
    this.#hasRendered = true;
    clearTimeout(this.#nextMove);
    if (playOut.isOn(now)) this.#nextMove = setTimeout(() => this.draw(), MOVE_MS);
  }

  /** @param {string} phase @param {number} hole @param {number} now */
  #choose(phase, hole, now) {
    const { me, deal } = this.#game;
    const lingering = now < this.#lingerUntil;
    if (phase === "lobby" && !deal) return "lobby";
    if (phase === "lobby" || phase === "finished") {
      // A tournament's standings come by the socket, since all of its players would ask for their result at once.
      if (this.#game.state?.allows.in_step && !this.#result.shown) return lingering ? "play" : "lobby";
      // A hand that is dropped for a new deal stays on the table until the new cards come.
      if (this.#wants.rematch && document.body.dataset.screen === "play") return "play";
      if (this.#result.shown === -1) this.#result = { shown: hole, asked: hole };
      if (this.#result.asked !== hole) this.#fetchResult(hole);
      if (playOut.isOn(now)) return "watch";
      // For someone who plays alone, the next hole follows the last look at this one, with no result between.
      const goesOn = phase === "lobby" && this.#game.state?.size === 1;
      const isDue = phase === "finished" && me ? now >= this.#endedAt + LAST_CARD_MS : !lingering;
      if (this.#result.shown === hole && isDue && !goesOn) return "result";
      if (document.body.dataset.screen === "play") return "play";
    }
    return me && (!me.done || lingering) ? "play" : "watch";
  }

  /** @param {number} hole */
  async #fetchResult(hole) {
    this.#result.asked = hole;
    const waiting = gettext("The hand is over. Waiting for its result…");
    const slow = setTimeout(() => this.#banner.mention(waiting, Infinity), SLOW_RESULT_MS);
    const path = this.#path;
    const html = await fetchResult(`${path}summary/`);
    clearTimeout(slow);
    this.#banner.withdraw(waiting);
    if (path !== this.#path) return;
    placeResult(html);
    showLateMoves(this.#unsent);
    this.#result.shown = hole;
    this.draw();
  }

  /** @param {string} screen */
  #onNewScreen(screen) {
    for (const dialog of document.querySelectorAll("dialog")) dialog.close();
    scrollTo(0, 0);
    focusDefault();
    if (screen !== "result") return;
    // The match's own link moves on to the rematch; this one stays with this race.
    const isAtItsLink = location.pathname.startsWith(this.#path);
    if (this.#game.state?.phase === "finished" && isAtItsLink) history.replaceState(null, "", `${this.#path}result/`);
    dispatchEvent(new Event("result"));
    celebrateWin(this.#game.state);
    this.#banner.mention(""); // The result says it all.
    announce(find("#result h1").textContent ?? "");
    announce(document.querySelector("#too-late")?.textContent ?? "");
  }
}
