// The match page: joins the socket, the game and the screens.

/** @import { Bot, Inbound, Outbound, State } from "../game/types.js" */
import { DATABASE_AWAY, secondsToStall } from "../game/notice.js";
import { UNDO } from "../game/position.js";
import { Game } from "../game/state.js";
import { TAKEN_BACK, advice, tooLate } from "../game/words.js";
import { stayAwake } from "../site/awake.js";
import { isPutAway } from "../site/away.js";
import { embedded, find, onAct } from "../site/dom.js";
import { recall, remember } from "../site/memory.js";
import { followTicket } from "../site/queue.js";
import { announce } from "./announce.js";
import { takeHint } from "./coach.js";
import { attract, tellOfRivals } from "./events.js";
import { OwnHand } from "./hand.js";
import { enlarge } from "./rivals.js";
import { Screens } from "./screens.js";
import { Connection } from "./socket.js";
import { chime } from "./sound.js";
import { Trouble } from "./trouble.js";
import { Unsent } from "./unsent.js";

const RETRY_MS = 1000;

/** What the player has asked for that the server has yet to show. It is sent again on each new connection. */
const wants = { ready: false, rematch: false, leave: false, undo: false };
let greeted = false;
let sawItPlayed = false;
let retry = 0;

const path = find("#table").dataset.path ?? "";
const game = new Game();
const trouble = new Trouble();
const unsent = new Unsent(path);
const hand = new OwnHand(game, embedded("#sentences"), (moved) => {
  if (!moved) return screens.draw();
  sendLine();
  screens.drawCardsFirst();
}, { u: undo, h: askForHint });
const screens = new Screens({ game, hand, trouble, unsent, wants, path });

// A seat can be ready before its page opens, and the socket alone would then start the race.
const connection = new Connection(`/ws${path}`, isPutAway() && document.body.dataset.screen === "lobby", {
  open() {
    greeted = false;
    game.reconnected();
  },
  close(code) {
    trouble.down(code);
    hand.remark(""); // An answer that it promised will not come.
  },
  message: onMessage,
});

/** @param {Outbound} message */
function onMessage(message) {
  const before = { phase: game.state?.phase, hole: game.state?.hole, playing: game.playing, seated: game.me !== undefined, line: game.line };
  if (game.receive(message, performance.now())) tellOfLostMoves(message, before.line);
  if (game.state?.hole !== before.hole) wants.ready = false; // that was meant for the hole before
  if (message.type === "state") onState(message, before.phase, before.seated);
  else onNews(message);
  if (before.playing && game.me?.done) {
    hand.finish();
    screens.linger();
  }
  if (wants.undo && game.me?.ending === "stuck") undo();
  if (game.state) tellOfRivals(game.state);
  forgetWhatIsStored();
  hand.update();
  screens.draw();
}

/** @param {Outbound} message @param {string} line As this page had it. */
function tellOfLostMoves(message, line) {
  if (!game.playing && line.startsWith(game.line)) return trouble.mention(tooLate(line.length - game.line.length));
  hand.remark(message.type === "reject" && message.reason === "illegal" ? TAKEN_BACK.illegal : TAKEN_BACK.conflict);
  if (game.state && game.me) unsent.drop(game.state.hole, game.me.seat);
}

function keepHand() {
  if (game.state && game.me) unsent.keep(game.state.hole, game.me.seat, game);
}

function forgetWhatIsStored() {
  const { state, me } = game;
  const kept = state && me && unsent.kept(state.hole, me.seat);
  if (kept && me.moves.startsWith(kept.line) && (me.done || !kept.stopping || me.moves !== kept.line)) unsent.drop(state.hole, me.seat);
}

function sendLine() {
  connection.ask(game.outgoing());
  keepHand();
}

/** @param {State} state @param {string | undefined} phaseBefore @param {boolean} wasSeated */
function onState(state, phaseBefore, wasSeated) {
  if (phaseBefore === undefined) arrive(state);
  if (state.phase !== "lobby") wants.ready = false;
  else if (game.me?.ready) wants.ready = true;
  if (wasSeated && !game.me) {
    wants.ready = false;
    if (wants.leave) location.assign("/");
    else if (!state.allows.requeue) trouble.mention("You no longer have a seat here, but you can watch.");
  }
  if (!game.ahead) trouble.up(); // otherwise only once the moves are stored
  if (!greeted) resend();
  greeted = true;
  sawItPlayed ||= state.phase !== "finished";
  stayAwake(state.phase !== "finished");
  followIntoRematch(state);
  restIfPutAway();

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

/** The page's first `state`. @param {State} state */
function arrive(state) {
  const kept = game.me && unsent.kept(state.hole, game.me.seat);
  if (kept && game.resume(kept.line)) game.stopping = kept.stopping && kept.line === game.line;
  else if (kept) tellOfLostMoves(state, kept.line);

  // Whoever plays alone or with bots, and has played before, has nothing to wait for.
  const alone = state.size - state.seats.filter((seat) => seat.ghost).length === 1;
  const hasPlayed = recall("localStorage", "has played") !== null;
  wants.ready = game.me !== undefined && (state.allows.requeue || (alone && !game.deal && hasPlayed));

  const ticket = document.querySelector("#ask");
  if (ticket instanceof HTMLFormElement && state.phase === "lobby") {
    followTicket(ticket, { isWaiting: () => game.state?.phase === "lobby" && !wants.leave });
    if (document.hidden) attract("Your rival is here");
  }
}

/** @param {State} state A spectator goes with the players, once enough of them are in for there to be a race. */
function followIntoRematch({ seats, rematch }) {
  const people = seats.filter((seat) => !seat.ghost);
  const keen = people.filter((seat) => seat.wants_rematch);
  if (sawItPlayed && !game.me && rematch && keen.length >= Math.min(2, people.length)) location.assign(`/m/${rematch}/`);
}

/** @param {Outbound} message */
function onNews(message) {
  if (message.type === "rematch" && wants.rematch) location.assign(`/m/${message.code}/`);
  else if (message.type === "hint") showHint(message);
  else if (message.type === "ack" || message.type === "reject") trouble.up();
  else if (message.type === "error" && message.reason === "unavailable") {
    trouble.down(DATABASE_AWAY);
    clearTimeout(retry);
    retry = setTimeout(() => connection.renew(), RETRY_MS);
  } else if (message.type === "error") {
    hand.remark("");
    wants.rematch = wants.leave = false;
    trouble.mention(message.detail, message.reason === "blocked" ? Infinity : undefined);
  }
}

/** @param {{hole: number, moves: string, move: string}} hint */
function showHint(hint) {
  const position = game.position();
  takeHint(hint);
  if (position && hint.hole === game.state?.hole && hint.moves === game.line) hand.remark(advice(hint.move, position));
}

/** The ping shows within seconds if the connection has died, since these have no answer of their own. @param {Inbound} message */
function request(message) {
  if (connection.send(message)) connection.probe();
}

function resend() {
  if (game.ahead) sendLine();
  if (game.stopping && game.playing) request({ type: "stop", hole: game.hole });
  if (wants.rematch) request({ type: "rematch" });
  if (wants.leave && game.me) request({ type: "leave", seat: game.me.seat });
  // Not from a page that nobody is looking at: the race would start without its player.
  if (wants.ready && game.me && !document.hidden) request({ type: "ready" });
}

/** Closing the socket takes Ready back, so no race starts while its player is in another app. */
function restIfPutAway() {
  if (isPutAway() && game.me && game.state?.phase === "lobby") connection.rest();
}

function undo() {
  if (!game.state?.allows.help) return;
  const form = document.querySelector("#undo-the-end");
  wants.undo = game.closing && !game.stopping;
  if (game.me?.ending === "stuck" && form instanceof HTMLFormElement) form.submit();
  else if (!wants.undo) hand.tap(UNDO, "finger");
}

function askForHint() {
  if (!game.state?.allows.help) return;
  hand.remark(trouble.isDown ? "A hint needs the connection" : "The caddie is thinking…");
  request({ type: "hint", hole: game.state.hole });
}

/** @param {keyof wants} wish */
const want = (wish) => () => {
  wants.leave = wants.ready = false; // the later wish stands
  wants[wish] = true;
  resend();
  screens.draw();
};

onAct({
  ready: want("ready"),
  rematch: want("rematch"),
  leave: want("leave"),
  stop() {
    game.stopping = game.playing;
    keepHand();
    resend();
    screens.draw();
  },
  undo,
  hint: askForHint,
  endWait: () => request({ type: "end_wait", hole: game.hole }),
  bot: (button) => request({ type: "bot", level: /** @type {Bot["level"]} */ (button.dataset.level) }),
  start: () => request({ type: "start" }),
  remove: (button) => request({ type: "leave", seat: Number(button.dataset.seat) }),
  enlarge(button) {
    enlarge(Number(button.dataset.seat));
    screens.draw();
  },
});

// In a lobby the page keeps saying that it is there. A hidden one promises nothing, since its timers are slowed.
setInterval(() => game.me && game.state?.phase === "lobby" && !document.hidden && connection.ask({ type: "ping", next_within_ms: 7000 }), 2500);

// A warning to move is true only on a connection that works, so it is tried meanwhile.
setInterval(() => game.endsAt !== null && secondsToStall(game, performance.now() + 5000) !== null && connection.probe(), 2000);

// The steady clock stops while a phone sleeps, so a page that comes back asks the server how things stand.
document.addEventListener("visibilitychange", () => {
  if (document.hidden) {
    connection.send({ type: "ping" });
    return restIfPutAway();
  }
  if (connection.isResting || game.state?.phase === "racing") return connection.renew();
  connection.probe();
  resend();
});
addEventListener("pageshow", ({ persisted }) => persisted && location.reload());
