// Waiting in the queue.

import { stayAwake } from "../site/awake.js";
import { find, tell } from "../site/dom.js";
import { followTicket } from "../site/queue.js";

addEventListener("pageshow", ({ persisted }) => persisted && location.reload());
stayAwake(true);
followTicket(/** @type {HTMLFormElement} */ (find("#ask")), {
  isWaiting: () => true,
  answer: (isAnswering) => tell(find("#trouble"), isAnswering ? "" : "The site is not answering. Still trying…"),
});
