// The lobby: who is in, who is ready, and what the race is waiting for.

/** @import { Game } from "../game/state.js" */
/** @import { Seat, State } from "../game/types.js" */
import { count, listed } from "../game/words.js";
import { find, make, write } from "../site/dom.js";
import { nameElement } from "../site/names.js";

const root = find("#lobby");
let drawn = "";

/** @param {Game} game */
export function renderLobby({ state, me }) {
  if (!state || drawn === (drawn = JSON.stringify([state.seats, state.you, state.host, state.size]))) return;
  const empty = state.size - state.seats.length;
  const hosting = me !== undefined && state.host === me.seat;
  const othersReady = state.seats.every((seat) => seat === me || seat.ready);
  const awaited = hosting && state.seats.some((seat) => seat !== me && !seat.connected);
  const open = Array.from({ length: empty }, () => make("li", "open", "Open seat"));
  find("#seats").replaceChildren(...state.seats.map((seat) => row(state, seat, hosting)), ...open);
  write(find("#waiting"), waitingFor(state, me));

  /** @type {Record<string, boolean>} */
  const when = {
    "seated": me !== undefined,
    "unready": me?.ready === false,
    "may-start": hosting && empty > 0 && state.seats.length > 1 && othersReady,
    "may-invite": me !== undefined && state.kind !== "quick" && (empty > 0 || awaited),
    "has-room": me !== undefined && empty > 0,
    "may-join": me === undefined && empty > 0,
    "may-add-bot": hosting && empty > 0,
    "shut-out": me === undefined && empty === 0,
  };
  for (const element of root.querySelectorAll("[data-when]")) {
    element.toggleAttribute("hidden", !when[element.getAttribute("data-when") ?? ""]);
  }
}

/** @param {State} state @param {Seat} seat @param {boolean} hosting */
function row(state, seat, hosting) {
  const yours = seat.seat === state.you;
  const status = seat.ready ? "Ready" : seat.bot ? "Warming up" : seat.connected ? "Not ready" : "Away";
  const item = make("li", `colour-${seat.seat}`, nameElement(seat, yours));
  if (state.seats.some(({ wins }) => wins)) item.append(make("span", "note", count(seat.wins, "win")));
  item.append(make("span", seat.ready ? "status ready" : "status", status));
  if (hosting && !yours) {
    const remove = make("button", "small", "Remove");
    remove.setAttribute("aria-label", `Remove ${seat.name}`);
    Object.assign(remove.dataset, { act: "remove", seat: seat.seat });
    item.append(remove);
  }
  return item;
}

/** @param {State} state @param {Seat | undefined} me */
function waitingFor({ seats, size, kind }, me) {
  const late = seats.filter((seat) => !seat.ready && seat !== me).map(({ name }) => name);
  if (seats.length < size && kind === "quick") return "Your rival has left.";
  if (seats.length < size) return `Waiting for ${count(size - seats.length, "more player")}.`;
  const absent = seats.filter((seat) => !seat.connected && !seat.ready && seat !== me).map(({ name }) => name);
  if (absent.length) return `A seat is kept for ${listed(absent)}.`;
  if (me?.ready === false) return size > 1 ? "Everyone is in. The race starts when all are ready." : "";
  return late.length ? `Waiting for ${listed(late)} to be ready.` : "";
}
