// The server writes the result. This module fetches it, and keeps its live parts up to date.

/** @import { Game } from "../game/state.js" */
/** @import { Company, Seat, State } from "../game/types.js" */
/** @import { Unsent } from "./unsent.js" */
/** @import { Wants } from "./wants.js" */
import { celebrate } from "../board/animate.js";
import { drawDiagrams } from "../board/diagrams.js";
import { SENDING, tooLate } from "../game/words.js";
import { askFor, wait } from "../site/ask.js";
import { peopleIn, showPeople } from "../site/club.js";
import { enable, find, writeOrHide, write } from "../site/dom.js";
import { gettext } from "../site/gettext.js";
import { chime } from "./sound.js";

const WAITS_FOR_THE_JUDGE = [500, 1000, 1000, 1500, 2000, 4000, 8000, 15000];

const root = find("#result");
drawDiagrams();
showProgress();

/**
 * Fetch a result's markup, trying again until that works.
 * @param {string} path @returns {Promise<string>}
 */
export async function fetchResult(path) {
  let html = await askFor(path);
  while (html === null) {
    await wait(1500);
    html = await askFor(path);
  }
  return html;
}

/** @param {string} html */
export function placeResult(html) {
  root.innerHTML = html;
  drawDiagrams();
  showProgress();
}

/** Say what the hand did to the handicap, once it has been judged. Nothing waits for this. */
async function showProgress() {
  const line = root.querySelector("#progress");
  if (!(line instanceof HTMLElement)) return;
  for (const milliseconds of WAITS_FOR_THE_JUDGE) {
    await wait(milliseconds);
    const html = line.isConnected ? await askFor(line.dataset.from ?? "") : "";
    if (html === null) continue;
    line.innerHTML = html;
    return;
  }
  line.replaceChildren();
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

/** @param {Game} game @param {Wants} wants @param {Company | null} company */
export function renderResult({ state, me }, wants, company) {
  const [line, button] = ["#company", "#again"].map((id) => root.querySelector(id));
  if (!state) return;
  const isOver = state.phase === "finished";
  if (line) showPeople(line, isOver && company ? peopleIn(company) : peopleAt(state, me));
  if (!(button instanceof HTMLButtonElement)) return;
  button.dataset.label ??= button.textContent ?? "";
  const isPending = isOver ? wants.rematch : wants.ready && !me?.ready;
  if (isPending) write(button, SENDING);
  else if (isOver && company?.has_begun) write(button, gettext("Watch their race"));
  else write(button, !isOver && me?.ready ? gettext("You are ready") : button.dataset.label);
  enable(button, isOver || !me?.ready);
}

/**
 * Tell who else is ready by the match's own word: between the hands of a round, and among strangers, who have no club.
 * @param {State} state @param {Seat | undefined} me
 */
function peopleAt({ seats, phase }, me) {
  const others = seats.filter((seat) => seat !== me && !seat.ghost);
  const ready = others.filter((seat) => (phase === "finished" ? seat.wants_rematch : seat.ready));
  return { ready, here: others.filter((seat) => seat.connected) };
}
