// The lobby shows who is in, who is ready, and what the race is waiting for.

/** @import { Game } from "../game/state.js" */
/** @import { Bot, Seat, State } from "../game/types.js" */
/** @import { Connection } from "./socket.js" */
/** @import { Unsent } from "./unsent.js" */
/** @import { Wants } from "./wants.js" */
import { mayStartEarly, waitingFor } from "../game/waiting.js";
import { SENDING, headStarts } from "../game/words.js";
import { enable, find, make, onAct, write } from "../site/dom.js";
import { fillWithNodes, gettext, ngettext, pgettext } from "../site/gettext.js";
import { asName, listOf, nameElement } from "../site/names.js";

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
    remove: (button) => connection.request({ type: "leave", seat: Number(button.dataset.seat) }),
  });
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

/** @param {Game} game @param {boolean} isLive @param {Wants} wants */
export function renderLobby({ state, me }, isLive, wants) {
  if (!state) return;
  chooseTheMainButton(state, me);
  const contents = JSON.stringify([state.seats, state.you, state.host, state.size, isLive, wants]);
  if (contents === drawn) return;
  drawn = contents;

  const hasRoom = state.seats.length < state.most_seats;
  const hosting = me !== undefined && state.host === me.seat;
  renderRows(state, hosting, isLive);
  const { sentence, names } = waitingFor(state, me);
  const named = { names: listOf(names.map((name) => asName(name))) };
  find("#waiting").replaceChildren(...(isLive ? fillWithNodes(sentence, named) : []));

  for (const note of root.querySelectorAll(".head-starts")) {
    note.textContent = headStarts(state) || gettext("All start level this time.");
  }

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
    start.toggleAttribute("hidden", !hosting || state.size <= 2);
  }
  for (const join of root.querySelectorAll("[data-knock]")) {
    if (hasRoom || isJoining) join.removeAttribute("formaction");
    else join.setAttribute("formaction", join.getAttribute("data-knock") ?? "");
  }
  root.querySelectorAll('[data-act="bot"]').forEach((bot) => enable(bot, isLive && hasRoom));

  /** @type {Record<string, boolean>} */
  const when = {
    seated: me !== undefined,
    "has-a-race": me !== undefined && (state.seats.length > 1 || !offersATurn()),
    hosting: hosting,
    unseated: me === undefined,
    "may-join": me === undefined && (hasRoom || isJoining),
    "shut-out": me === undefined && !hasRoom && !isJoining,
  };
  for (const element of root.querySelectorAll("[data-when]")) {
    element.toggleAttribute("hidden", !when[element.getAttribute("data-when") ?? ""]);
  }
}

const offersATurn = () => root.querySelector('[data-main="turn"]') !== null;

/**
 * Make the live race the main thing while someone else is here, and otherwise a turn, where the page offers one.
 * @param {State} state @param {Seat | undefined} me
 */
function chooseTheMainButton({ seats, size }, me) {
  const hasCompany = seats.some((seat) => seat !== me && seat.connected);
  const main = hasCompany || !offersATurn() ? "live" : "turn";
  root.classList.toggle("has-company", hasCompany);
  root.classList.toggle("is-full", seats.length >= size);
  for (const button of root.querySelectorAll("[data-main]")) {
    button.classList.toggle("primary", button.getAttribute("data-main") === main);
  }
}

/** @param {boolean} isAlone @param {boolean} isWanted @param {boolean} isReady */
function readyLabel(isAlone, isWanted, isReady) {
  if (isReady) return gettext("You are ready");
  if (isWanted) return SENDING;
  return isAlone ? gettext("Deal the cards") : gettext("Ready");
}

/**
 * Show a row for each seat. A row is replaced only when its player changes, so that its button keeps the focus.
 * @param {State} state @param {boolean} hosting @param {boolean} isLive
 */
function renderRows(state, hosting, isLive) {
  const list = find("#seats");
  for (const row of [...list.children].slice(state.size)) row.remove();
  for (let number = 0; number < state.size; number++) {
    const seat = state.seats.find((each) => each.seat === number);
    const key = JSON.stringify([seat?.name, seat?.guest, seat?.face, state.you, hosting]);
    let row = list.children[number];
    if (row?.getAttribute("data-key") !== key) {
      const fresh = seat ? newRow(state, seat, hosting) : make("li", "open", gettext("Open seat"));
      fresh.dataset.key = key;
      if (row) row.replaceWith(fresh);
      else list.append(fresh);
      row = fresh;
    }
    if (!seat) continue;
    write(find(".status", row), isLive ? statusOf(seat) : "");
    find(".status", row).classList.toggle("ready", isLive && seat.ready && seat.connected);
    const tally = ngettext("%(count)s win", "%(count)s wins", seat.wins, { count: seat.wins });
    write(find(".wins", row), state.seats.some(({ wins }) => wins) ? tally : "");
    row.classList.toggle("away", isLive && !seat.connected);
    row.querySelectorAll("button").forEach((remove) => enable(remove, isLive));
  }
}

/** @param {Seat} seat */
function statusOf({ ready, bot, connected }) {
  if (!connected) return pgettext("a player's status", "Away");
  if (ready) return pgettext("a player's status", "Ready");
  return bot ? pgettext("a player's status", "Warming up") : pgettext("a player's status", "Not ready");
}

/** @param {State} state @param {Seat} seat @param {boolean} hosting */
function newRow(state, seat, hosting) {
  const yours = seat.seat === state.you;
  const name = nameElement(seat, yours, state.seats);
  // The tags go on the second line, where there is always room for them.
  const standing = make(
    "span",
    "standing",
    ...name.querySelectorAll(".tag"),
    make("span", "status"),
    make("span", "note wins"),
  );
  const row = make("li", `colour-${seat.seat}`, make("span", "sitter", name, standing));
  if (hosting && !yours && state.allows.inviting) {
    const remove = make("button", "small", gettext("Remove"));
    remove.setAttribute("aria-label", gettext("Remove %(name)s", { name: seat.name }));
    Object.assign(remove.dataset, { act: "remove", seat: seat.seat });
    row.append(remove);
  }
  return row;
}
