// A ticket in the queue for a quick race counts only for as long as its page keeps asking about it.

import { askFor, fieldsOf, wait } from "./ask.js";
import { isHiddenOnPhone } from "./awake.js";

/**
 * Ask about the ticket every second, and go where the answer says if that is another page.
 * @param {HTMLFormElement} form
 * @param {object} on
 * @param {() => boolean} on.isWaiting
 * @param {(answer: {ghost?: boolean} | null) => void} [on.answer] It gets null if the site did not answer.
 * @param {(path: string) => Promise<void>} [on.beforeLeaving]
 */
export async function followTicket(form, on) {
  let isLeaving = false;
  form.addEventListener("submit", () => {
    isLeaving = true;
  });
  const isStillWaiting = () => !isLeaving && on.isWaiting();

  /**
   * Ask once, and give the path of the page to be on.
   * @returns {Promise<string>}
   */
  async function ask() {
    const body = fieldsOf(form);
    const answer = JSON.parse((await askFor(form.action, { method: "POST", body })) ?? "null");
    on.answer?.(answer);
    return answer === null ? location.pathname : (answer.go ?? "/quick/");
  }

  while (isStillWaiting()) {
    const path = isHiddenOnPhone() ? location.pathname : await ask();
    if (path !== location.pathname && isStillWaiting()) {
      await on.beforeLeaving?.(path);
      return location.replace(path);
    }
    await wait(1000);
  }
}
