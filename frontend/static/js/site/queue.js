// A ticket in the queue for a quick race counts only for as long as its page keeps asking about it.

import { askFor, fieldsOf, wait } from "./ask.js";
import { isHiddenOnPhone } from "./awake.js";

/**
 * Ask every second, and go where the answer says if that is another page.
 * @param {HTMLFormElement} form
 * @param {object} on
 * @param {() => boolean} on.isWaiting
 * @param {(answer: {ghost?: boolean} | null) => void} [on.answer] Null if there was none.
 */
export async function followTicket(form, on) {
  let isLeaving = false;
  form.addEventListener("submit", () => {
    isLeaving = true;
  });
  const isStillWaiting = () => !isLeaving && on.isWaiting();

  /** @returns {Promise<string>} The path of the page to be on. */
  async function ask() {
    const body = fieldsOf(form);
    const answer = JSON.parse((await askFor(form.action, { method: "POST", body })) ?? "null");
    on.answer?.(answer);
    return answer === null ? location.pathname : (answer.go ?? "/quick/");
  }

  while (isStillWaiting()) {
    const path = isHiddenOnPhone() ? location.pathname : await ask();
    if (path !== location.pathname && isStillWaiting()) return location.replace(path);
    await wait(1000);
  }
}
