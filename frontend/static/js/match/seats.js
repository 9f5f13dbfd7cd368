// Show a lobby's seats, each with a face, a name, its wins and whether its player is here. The host can free one.

/** @import { Companion, Seat, State } from "../game/types.js" */
import { isHere } from "../game/waiting.js";
import { enable, find, findDialog, make, onAct, write } from "../site/dom.js";
import { fillWithNodes, gettext, ngettext, pgettext } from "../site/gettext.js";
import { asName, nameElement } from "../site/names.js";

const SHORT_TALLY = 5; // A tally with more characters than this is set smaller, to fit between the faces.

/** @type {readonly Seat[]} */
let shown = [];
/** @type {Seat | undefined} This is the seat that the host was last asked about. */
let toFree;

/**
 * Make the Remove buttons ask, and then free the seat.
 * @param {(seat: number) => void} free
 */
export function offerRemoval(free) {
  onAct({
    askToRemove({ dataset }) {
      toFree = shown.find(({ seat }) => seat === Number(dataset.seat));
      renderTheQuestion();
      if (toFree) findDialog("#confirm-remove").showModal();
    },
    remove: () => toFree && free(toFree.seat),
  });
}

/** Say what freeing the seat would do now. The question is withdrawn once its player has left that seat. */
function renderTheQuestion() {
  if (!toFree) return;
  const dialog = findDialog("#confirm-remove");
  toFree = shown.find(({ seat, name }) => seat === toFree?.seat && name === toFree.name);
  if (!toFree) return dialog.close();
  const question = fillWithNodes(gettext("Remove %(name)s?"), { name: [asName(toFree.name)] });
  find("h2", dialog).replaceChildren(...question);
  write(find("p", dialog), costOfRemoving(toFree));
}

/** @param {Seat} seat */
function costOfRemoving({ ghost, connected }) {
  if (ghost) return gettext("That frees the seat.");
  if (connected) return gettext("They will have to knock to come back.");
  return gettext("That frees the seat. A friend who has played here before can come straight back.");
}

/**
 * Show a row for each seat. A row is replaced only when its player changes, so that its button keeps the focus.
 * @param {State} state @param {Companion[]} companions @param {boolean} isLive
 * @param {Record<number, number>} openWins These are the wins by seat while a turn is open, which they count.
 */
export function renderSeats(state, companions, isLive, openWins) {
  shown = state.seats.map((seat) => ({ ...seat, wins: openWins[seat.seat] ?? seat.wins }));
  const mayRemove = state.you !== null && state.host === state.you && state.allows.inviting;
  const list = find("#seats");
  list.closest(".line-up")?.setAttribute("data-size", String(state.size));
  for (const row of [...list.children].slice(state.size)) row.remove();
  for (let number = 0; number < state.size; number++) {
    const seat = shown.find((each) => each.seat === number);
    const key = JSON.stringify([seat?.name, seat?.guest, seat?.face, state.you, mayRemove]);
    let row = list.children[number];
    if (row?.getAttribute("data-key") !== key) {
      const fresh = seat ? newRow(state, seat, mayRemove) : make("li", "open", gettext("Open seat"));
      fresh.dataset.key = key;
      if (row) row.replaceWith(fresh);
      else list.append(fresh);
      row = fresh;
    }
    if (seat) renderRow(row, seat, isHere(seat, companions), isLive);
  }
  renderHeadToHead(state);
  renderTheQuestion();
}

const hasAnyoneWon = () => shown.some(({ wins }) => wins > 0);

/** @param {Element} row @param {Seat} seat @param {boolean} isPresent @param {boolean} isLive */
function renderRow(row, seat, isPresent, isLive) {
  const status = find(".status", row);
  write(status, isLive ? statusOf(seat, isPresent) : "");
  status.classList.toggle("on", isLive && isPresent && seat.ready);
  const count = seat.wins;
  write(find(".wins", row), hasAnyoneWon() ? ngettext("%(count)s win", "%(count)s wins", count, { count }) : "");
  row.classList.toggle("away", isLive && !isPresent);
  row.querySelectorAll("button").forEach((remove) => enable(remove, isLive));
}

/**
 * Write the tally between two faces, with the viewer's own wins first.
 * @param {State} state
 */
function renderHeadToHead({ size, you }) {
  const tally = document.getElementById("head-to-head");
  if (!tally) return;
  const pair = [...shown.filter(({ seat }) => seat === you), ...shown.filter(({ seat }) => seat !== you)];
  const hasAScore = pair.length === 2 && hasAnyoneWon();
  const words = hasAScore ? pair.map(({ wins }) => wins).join("–") : pgettext("between two rivals", "v");
  write(tally, size === 2 ? words : "");
  tally.classList.toggle("long", words.length > SHORT_TALLY);
}

/** @param {Seat} seat @param {boolean} isPresent */
function statusOf({ ready, bot }, isPresent) {
  if (!isPresent) return pgettext("a player's status", "Away");
  if (ready) return pgettext("a player's status", "Ready");
  return bot ? pgettext("a player's status", "Warming up") : pgettext("a player's status", "Here");
}

/** @param {State} state @param {Seat} seat @param {boolean} mayRemove */
function newRow(state, seat, mayRemove) {
  const isYours = seat.seat === state.you;
  const name = nameElement(seat, isYours);
  const portrait = make("span", "portrait", ...name.querySelectorAll(".face"));
  // The tags go under the name, where there is always room for them.
  const standing = make("span", "standing", make("span", "chip status"), ...name.querySelectorAll(".tag"));
  const row = make("li", isYours ? "yours" : "", portrait, name, standing, make("span", "note wins"));
  if (mayRemove && !isYours) {
    const remove = make("button", "remove");
    remove.title = gettext("Remove %(name)s", { name: seat.name });
    remove.setAttribute("aria-label", remove.title);
    Object.assign(remove.dataset, { act: "askToRemove", seat: seat.seat });
    portrait.append(remove);
  }
  return row;
}
