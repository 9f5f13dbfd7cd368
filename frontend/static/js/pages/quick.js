// This page waits in the queue for a quick race.

import { stayAwake } from "../site/awake.js";
import { find, writeOrHide } from "../site/dom.js";
import { gettext } from "../site/gettext.js";
import { followTicket } from "../site/queue.js";

addEventListener("pageshow", ({ persisted }) => {
  if (persisted) location.reload();
});
stayAwake(true);
followTicket(/** @type {HTMLFormElement} */ (find("#ask")), {
  isWaiting: () => true,
  answer(answer) {
    writeOrHide(find("#trouble"), answer ? "" : gettext("The site is not answering. Still trying…"));
  },
});
