// The match page: joins the socket, the game and the screens.

/** @import { Message, State } from "../game/types.js" */
import { UNDO } from "../game/position.js";
import { Game } from "../game/state.js";
import { TAKEN_BACK, advice } from "../game/words.js";
import { find, onAct } from "../site/dom.js";
import { recall, remember } from "../site/memory.js";
import { announce } from "./announce.js";
import { takeHint } from "./coach.js";
import { attract, tellOfRivals } from "./events.js";
import { OwnHand } from "./hand.js";
import { enlarge } from "./rivals.js";
import { Screens } from "./screens.js";
import { Connection } from "./socket.js";
import { chime } from "./sound.js";
import { showClosed, showTrouble, showWaiting } from "./trouble.js";

const path = find("#table").dataset.path ?? "";
const game = new Game();
const hand = new OwnHand(game, (moved) => {
  if (!moved) return screens.draw();
  sendLine();
  screens.drawCardsFirst();
}, { u: undo, h: askForHint });
const screens = new Screens(game, hand, path);

/** What the player has asked for that the server has yet to show. It is sent again on each new connection. */
const wants = { ready: false, stop: false, rematch: false, leave: false };
let greeted = false;
let sawItPlayed = false;

const connection = new Connection(`/ws${path}`, {
  open() {
    greeted = false;
    game.reconnected();
  },
  close: showClosed,
  message(message) {
    const [phase, hole, playing, seated] = [game.state?.phase, game.state?.hole, game.playing, game.me !== undefined];
    if (game.receive(message, performance.now())) {
      hand.remark(TAKEN_BACK[message.type === "reject" ? message.reason : game.playing ? "conflict" : "not_playing"]);
    }
    if (game.state?.hole !== hole) wants.stop = wants.ready = false; // those were meant for the hole before
    if (message.type === "state") onState(message, phase, seated);
    else onNews(message);
    if (playing && game.me?.done) {
      wants.stop = false;
      hand.finish();
      screens.linger();
    }
    if (game.state) tellOfRivals(game.state);
    hand.update();
    screens.draw();
  },
});

const lineKey = () => `line ${path} ${game.state?.hole} ${game.state?.you}`;

function sendLine() {
  connection.ask(game.outgoing());
  remember("sessionStorage", lineKey(), game.line);
}

/** @param {State} state @param {string | undefined} phaseBefore @param {boolean} wasSeated */
function onState(state, phaseBefore, wasSeated) {
  if (phaseBefore === undefined) {
    game.resume(recall("sessionStorage", lineKey()) ?? "");
    // Whoever plays alone or with bots, and has played before, has nothing to wait for.
    const alone = state.size - state.seats.filter((seat) => seat.ghost).length === 1;
    wants.ready = state.kind === "quick" || (alone && !game.deal && recall("localStorage", "has played") !== null);
  }
  if (state.phase !== "lobby") wants.ready = false;
  if (wasSeated && !game.me) {
    wants.ready = false;
    if (wants.leave) location.assign("/");
    else showTrouble("You no longer have a seat here, but you can watch.", 8000);
  } else if (!greeted) {
    showTrouble("");
  }
  if (!greeted) resend();
  greeted = true;
  sawItPlayed ||= state.phase !== "finished";
  followIntoRematch(state);

  if (state.phase === phaseBefore) return;
  if (state.phase === "countdown") {
    announce("The race is about to start.");
    if (document.hidden) attract("The race is starting");
  } else if (state.phase === "racing") {
    chime("go");
    if (game.me) remember("localStorage", "has played", "yes");
  } else if (phaseBefore === "racing" && !game.me) {
    screens.linger();
  }
}

/** @param {State} state A spectator goes with the players, once enough of them are in for there to be a race. */
function followIntoRematch({ seats, rematch }) {
  const people = seats.filter((seat) => !seat.ghost);
  const keen = people.filter((seat) => seat.wants_rematch);
  if (sawItPlayed && !game.me && rematch && keen.length >= Math.min(2, people.length)) location.assign(`/m/${rematch}/`);
}

/** @param {Message} message */
function onNews(message) {
  if (message.type === "rematch" && wants.rematch) location.assign(`/m/${message.code}/`);
  else if (message.type === "hint") showHint(message);
  else if (message.type === "ack") showTrouble("");
  else if (message.type === "error" && message.reason === "unavailable") {
    showWaiting();
    clearTimeout(retry);
    retry = setTimeout(resend, 1000);
  } else if (message.type === "error") showTrouble(message.detail, 5000);
}

/** @param {{moves: string, move: string}} hint */
function showHint(hint) {
  const position = game.position();
  takeHint(hint);
  if (position && hint.moves === game.line) hand.remark(advice(hint.move, position));
}

let retry = 0;

function resend() {
  if (game.ahead) sendLine();
  if (wants.stop && game.playing) connection.send({ type: "stop", hole: game.state?.hole });
  if (wants.rematch) connection.send({ type: "rematch" });
  if (wants.leave && game.me) connection.send({ type: "leave", seat: game.me.seat });
  // Not from a page that nobody is looking at: the race would start without its player.
  if (wants.ready && game.me && !document.hidden) connection.send({ type: "ready" });
}

function undo() {
  if (game.state?.kind === "practice") hand.tap(UNDO);
}

function askForHint() {
  if (game.state?.kind === "practice" && connection.send({ type: "hint", hole: game.state.hole })) hand.remark("The caddie is thinking…");
}

/** @param {keyof wants} wish */
const want = (wish) => () => {
  wants[wish] = true;
  resend();
};

onAct({
  ready: want("ready"),
  stop: want("stop"),
  rematch: want("rematch"),
  leave: want("leave"),
  undo,
  hint: askForHint,
  bot: (button) => connection.send({ type: "bot", level: button.dataset.level }),
  start: () => connection.send({ type: "start" }),
  remove: (button) => connection.send({ type: "leave", seat: Number(button.dataset.seat) }),
  enlarge(button) {
    enlarge(Number(button.dataset.seat));
    screens.draw();
  },
});

// The steady clock stops while a phone sleeps, so a page that comes back asks the server for the time.
document.addEventListener("visibilitychange", () => {
  if (document.hidden) return;
  if (game.state?.phase === "racing") connection.renew();
  else resend();
});
addEventListener("pageshow", ({ persisted }) => persisted && location.reload());
