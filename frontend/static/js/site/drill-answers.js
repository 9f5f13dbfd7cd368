// An answer to a drill is kept in the browser until the server has it, so that one which is missed offline comes back.

import { find } from "./dom.js";
import { localMemory as memory } from "./memory.js";

const PREFIX = "drill answer ";
export const SKIP = "skip"; // This stands in place of a move.

/**
 * Send an answer, and forget it once the server has stored it, or has no such drill.
 * @param {string} key @param {string} move
 */
async function send(key, move) {
  const form = /** @type {HTMLFormElement} */ (find("#answer"));
  const csrfmiddlewaretoken = String(new FormData(form).get("csrfmiddlewaretoken"));
  const options = { method: "POST", body: new URLSearchParams({ csrfmiddlewaretoken, key, move }), keepalive: true };
  const response = await fetch(form.dataset.answers ?? "", options).catch(() => null);
  if (response?.ok || response?.status === 404) memory.forget(PREFIX + key);
}

/**
 * Send an answer or a skip. An answer to the same drill that is still waiting goes instead, since it came before the
 * solution was shown.
 * @param {string} key @param {string} move
 */
export function sendAnswer(key, move) {
  const kept = memory.recall(PREFIX + key);
  const first = kept && kept !== SKIP ? kept : move;
  memory.remember(PREFIX + key, first);
  return send(key, first);
}

/** Send the answers that earlier pages could not. They go one by one, since the first may make the visitor a guest. */
export async function sendKeptAnswers() {
  for (const name of memory.keys().filter((each) => each.startsWith(PREFIX))) {
    await send(name.slice(PREFIX.length), memory.recall(name) ?? "");
  }
}
