// The lobby shows who is in, who is ready, and what the race is waiting for.

/** @import { Game } from "../game/state.js" */
/** @import { Bot, Companion, Company, Seat, State } from "../game/types.js" */
/** @import { Connection } from "./socket.js" */
/** @import { Unsent } from "./unsent.js" */
/** @import { Wants } from "./wants.js" */
import { isHere, mainButton, mayStartEarly, waitingFor } from "../game/waiting.js";
import { SENDING, headStarts } from "../game/words.js";
import { enable, find, onAct, write } from "../site/dom.js";
import { fillWithNodes, gettext, ngettext } from "../site/gettext.js";
import { asName, listOf } from "../site/names.js";
import { offerRemoval, renderSeats } from "./seats.js";
import { postTermsInTheBackground } from "./terms.js";

const root = find("#lobby");
let drawn = "";
let isJoining = false;

// The socket can report this visitor's new seat before the form's answer comes. The lobby must not then look full.
root.querySelector("#join")?.addEventListener("submit", () => {
  isJoining = true;
});

/**
 * Make the buttons of the lobby's host work.
 * @param {Connection} connection
 */
export function offerHosting(connection) {
  onAct({
    bot: (button) => connection.request({ type: "bot", level: /** @type {Bot["level"]} */ (button.dataset.level) }),
    start: () => connection.request({ type: "start" }),
  });
  offerRemoval((seat) => connection.request({ type: "leave", seat }));
  postTermsInTheBackground();
}

/**
 * Link to the result of another match in which the player has unconfirmed moves. A race's link leads on to its rematch,
 * so they could miss the result that reports those moves.
 * @param {Unsent} unsent
 */
export function pointToUnconfirmedMoves(unsent) {
  const path = unsent.otherMatchWithUnreportedMoves();
  root.querySelector("#unconfirmed")?.toggleAttribute("hidden", path === null);
  if (path !== null) root.querySelector("#unconfirmed a")?.setAttribute("href", `${path}result/`);
}

/** @param {Game} game @param {boolean} isLive @param {Wants} wants @param {Company | null} company */
export function renderLobby({ state, me }, isLive, wants, company) {
  if (!state) return;
  const companions = company?.others ?? [];
  const main = chooseTheMainButton(state, me, companions);
  const openWins = root.querySelector("[data-wins]")?.getAttribute("data-wins") ?? "{}";
  const { seats, you, host, size, watching } = state;
  const contents = JSON.stringify([seats, you, host, size, watching, isLive, wants, companions, openWins, main]);
  if (contents === drawn) return;
  drawn = contents;

  renderTitle(state, me);
  renderSeats(state, companions, isLive, JSON.parse(openWins));
  find("#waiting").replaceChildren(...(isLive && me ? whatItWaitsFor(state, me, companions) : []));
  for (const note of root.querySelectorAll(".head-starts")) {
    note.textContent = headStarts(state) || gettext("All start level this time.");
  }
  renderButtons(state, me, isLive, wants);

  const hasRoom = seats.length < state.most_seats;
  const isAlone = me !== undefined && seats.length === 1 && companions.length === 0 && turnOnOffer() !== "none";
  const isHosting = me !== undefined && host === me.seat;
  root.querySelector(".lobby")?.classList.toggle("is-alone", isAlone);
  showWhen({
    seated: me !== undefined,
    alone: isAlone,
    "has-a-race": me !== undefined && !isAlone,
    "in-company": me !== undefined && seats.some((seat) => seat !== me && !seat.ghost && isHere(seat, companions)),
    hosting: isHosting,
    "may-add-a-bot": isHosting && hasRoom,
    unseated: me === undefined,
    "may-join": me === undefined && (hasRoom || isJoining),
    "shut-out": me === undefined && !hasRoom && !isJoining,
  });
}

/**
 * Show each element that has `data-when` only while the condition that it names is true.
 * @param {Record<string, boolean>} conditions
 */
function showWhen(conditions) {
  for (const element of root.querySelectorAll("[data-when]")) {
    element.toggleAttribute("hidden", !conditions[element.getAttribute("data-when") ?? ""]);
  }
}

function turnOnOffer() {
  if (root.querySelector("[data-pressing]")) return "pressing";
  return root.querySelector('[data-main="turn"]') ? "offered" : "none";
}

/**
 * Make one button gold, and return its name. This is done at each drawing, since the turn's button is replaced.
 * @param {State} state @param {Seat | undefined} me @param {Companion[]} companions
 */
function chooseTheMainButton(state, me, companions) {
  const main = mainButton(state, me, companions, turnOnOffer());
  root.dataset.leadsWith = main;
  for (const button of root.querySelectorAll("[data-main]")) {
    button.classList.toggle("primary", button.getAttribute("data-main") === main);
  }
  return main;
}

/** @param {State} state @param {Seat | undefined} me */
function renderTitle({ seats }, me) {
  const title = root.querySelector("[data-follows-the-seats]");
  if (!title || !me) return;
  const others = seats.filter((seat) => seat !== me);
  const count = others.length;
  if (count === 0) {
    title.textContent = gettext("Your race");
  } else if (count === 1) {
    title.replaceChildren(...fillWithNodes(gettext("You and %(name)s"), { name: [asName(others[0].name)] }));
  } else {
    title.textContent = ngettext("You and %(count)s other", "You and %(count)s others", count, { count });
  }
}

/** @param {State} state @param {Seat} me @param {Companion[]} companions */
function whatItWaitsFor(state, me, companions) {
  /** @param {string} sentence @param {string[]} names */
  const naming = (sentence, names) => fillWithNodes(sentence, { names: listOf(names.map((name) => asName(name))) });
  const { sentence, names } = waitingFor(state, me, companions);
  const standing = companions.filter(({ seat }) => seat === null).map(({ name }) => name);
  if (standing.length === 0) return naming(sentence, names);
  const alsoHere = ngettext("%(names)s is here too.", "%(names)s are here too.", standing.length);
  return [...naming(sentence, names), " ", ...naming(alsoHere, standing)];
}

/** @param {State} state @param {Seat | undefined} me @param {boolean} isLive @param {Wants} wants */
function renderButtons(state, me, isLive, wants) {
  const hasRoom = state.seats.length < state.most_seats;
  const ready = find("#ready");
  write(ready, readyLabel(!(state.allows.inviting || state.allows.requeue), wants.ready, isLive && Boolean(me?.ready)));
  enable(ready, !wants.ready && !(isLive && me?.ready));
  for (const leave of root.querySelectorAll('[data-act="leave"]')) {
    leave.textContent = wants.leave ? gettext("Leaving…") : gettext("Leave");
  }
  for (const start of root.querySelectorAll("#start")) {
    const mayStart = isLive && mayStartEarly(state, me);
    enable(start, mayStart);
    start.classList.toggle("primary", mayStart && Boolean(me?.ready));
    start.toggleAttribute("hidden", state.host !== me?.seat || state.size <= 2);
  }
  for (const join of root.querySelectorAll("[data-knock]")) {
    if (hasRoom || isJoining) join.removeAttribute("formaction");
    else join.setAttribute("formaction", join.getAttribute("data-knock") ?? "");
  }
  root.querySelectorAll('[data-act="bot"]').forEach((bot) => enable(bot, isLive && hasRoom));
}

/** @param {boolean} isAlone @param {boolean} isWanted @param {boolean} isReady */
function readyLabel(isAlone, isWanted, isReady) {
  if (isReady) return gettext("You are ready");
  if (isWanted) return SENDING;
  return isAlone ? gettext("Deal the cards") : gettext("Ready");
}
