// The server writes the result. This module fetches it, and keeps its live parts up to date.

/** @import { Game } from "../game/state.js" */
/** @import { State } from "../game/types.js" */
/** @import { Unsent } from "./unsent.js" */
/** @import { Wants } from "./wants.js" */
import { celebrate } from "../board/animate.js";
import { drawDiagrams } from "../board/diagrams.js";
import { SENDING, tooLate } from "../game/words.js";
import { askFor, wait } from "../site/ask.js";
import { enable, find, writeOrHide, write } from "../site/dom.js";
import { fillWithNodes, gettext, pgettext } from "../site/gettext.js";
import { asName, listOf } from "../site/names.js";
import { chime } from "./sound.js";

const root = find("#result");
drawDiagrams();

/**
 * Fetch the result and put it on the page, trying again until that works.
 * @param {string} path @returns {Promise<void>}
 */
export async function loadResult(path) {
  let html = await askFor(path);
  while (html === null) {
    await wait(1500);
    html = await askFor(path);
  }
  root.innerHTML = html;
  drawDiagrams();
}

/**
 * Celebrate a win as the result comes up. Someone who played alone has had their celebration at the table.
 * @param {State | null} state
 */
export function celebrateWin(state) {
  if (!root.querySelector(".won") || state?.size === 1) return;
  chime("clear");
  celebrate(find("main"));
}

/**
 * Say how many moves never reached the server in time. Only this browser knows of them.
 * @param {Unsent} unsent
 */
export function showLateMoves(unsent) {
  const note = root.querySelector("#too-late");
  if (!(note instanceof HTMLElement)) return;
  const lines = (note.dataset.lines ?? "").split(",").slice(0, -1);
  const late = lines.reduce(
    (sum, line, index) => sum + unsent.reportLateMoves(index + 1, Number(note.dataset.seat), line),
    0,
  );
  writeOrHide(note, late ? tooLate(late) : "");
}

/** @param {Game} game @param {Wants} wants */
export function renderResult({ state, me }, wants) {
  const [news, button] = ["#who-is-in", "#again"].map((id) => root.querySelector(id));
  if (!state) return;
  const finished = state.phase === "finished";
  const accepted = state.seats.filter((seat) => !seat.ghost && (finished ? seat.wants_rematch : seat.ready));
  const you = pgettext("in a list of names", "you");
  const names = listOf(accepted.map((seat) => (seat === me ? you : asName(seat.name))));
  const wording = finished ? gettext("In for a rematch: %(names)s.") : gettext("Ready: %(names)s.");
  const sentence = accepted.length ? fillWithNodes(wording, { names }) : [];
  const said = sentence.map((part) => (typeof part === "string" ? part : part.textContent)).join("");
  if (news && news.textContent !== said) news.replaceChildren(...sentence);
  if (button instanceof HTMLButtonElement) {
    button.dataset.label ??= button.textContent ?? "";
    const onward = me?.wants_rematch ? gettext("Go to the rematch") : gettext("Accept the rematch");
    const isPending = finished ? wants.rematch : wants.ready && !me?.ready;
    if (isPending) write(button, SENDING);
    else if (finished && state.rematch && state.size > 1) write(button, onward);
    else write(button, button.dataset.label);
    enable(button, finished || !me?.ready);
  }
}
