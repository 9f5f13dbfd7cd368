// The result. The server writes it; this fetches it, and keeps its live parts true.

/** @import { Game } from "../game/state.js" */
import { listed } from "../game/words.js";
import { askFor, wait } from "../site/ask.js";
import { find, tell, write } from "../site/dom.js";

const root = find("#result");

/** @param {string} path @returns {Promise<void>} Settles once the result is on the page, however many tries it takes. */
export async function loadResult(path) {
  let html;
  while ((html = await askFor(path)) === null) await wait(1500);
  root.innerHTML = html;
}

/** @param {Game} game */
export function renderResult({ state, me }) {
  const [news, button] = ["#who-is-in", "#again"].map((id) => root.querySelector(id));
  if (!state || !(news instanceof HTMLElement)) return;
  const finished = state.phase === "finished";
  const keen = state.seats.filter((seat) => !seat.ghost && (finished ? seat.wants_rematch : seat.ready));
  const names = listed(keen.map((seat) => (seat === me ? "you" : seat.name)));
  tell(news, keen.length ? `${finished ? "In for a rematch" : "Ready"}: ${names}.` : "");
  if (button instanceof HTMLButtonElement) {
    if (finished && state.rematch) write(button, me?.wants_rematch ? "Go to the rematch" : "Accept the rematch");
    button.hidden = !finished && Boolean(me?.ready);
  }
}
