// Waiting in the queue. A ticket counts only for as long as its page keeps asking about it.

import { askFor, wait } from "../site/ask.js";
import { find, write } from "../site/dom.js";

const form = /** @type {HTMLFormElement} */ (find("#ask"));
const status = find("#searching");
const usual = status.textContent ?? "";
let leaving = false;

form.addEventListener("submit", () => (leaving = true));
addEventListener("pageshow", ({ persisted }) => persisted && location.reload());

while (!leaving) {
  const body = new URLSearchParams([...new FormData(form)].map(([name, value]) => [name, String(value)]));
  const answer = await askFor(form.action, { method: "POST", body });
  write(status, answer === null ? "The site is not answering. Still trying…" : usual);
  const { go } = JSON.parse(answer ?? "{}");
  if (go && !leaving) {
    location.replace(go);
    break;
  }
  await wait(1000);
}
