// An entrant plays a hand alone while they wait. This follows their tournament's table, and takes them there in time.

import { Connection } from "../match/socket.js";
import { stayAwake } from "../site/awake.js";
import { find, topLayer, writeOrHide } from "../site/dom.js";
import { gettext } from "../site/gettext.js";

const WARNING_MS = 1500;
const SPREAD_MS = 2500; // A whole room does not ask for its tables at one instant.
const TO_LOAD_MS = 4000;

const link = find("#awaited-table");
const table = link.getAttribute("href") ?? "";
let timer = 0;

/** @param {number} startsInMs */
function fetchThePlayer(startsInMs) {
  topLayer().append(find("#fetching"));
  writeOrHide(find("#fetching"), gettext("Your tournament is starting. Taking you to your table…"));
  const spare = Math.max(0, Math.min(SPREAD_MS, startsInMs - WARNING_MS - TO_LOAD_MS));
  timer ||= setTimeout(() => location.assign(table), WARNING_MS + Math.random() * spare);
}

const connection = new Connection(`/ws${table}`, false, {
  open() {},
  close() {},
  message(message) {
    if (message.type !== "state") return;
    const { phase, seats, starts_in_ms: startsInMs } = message;
    link.hidden = phase === "finished";
    stayAwake(phase !== "finished");
    if ((phase === "countdown" || phase === "racing") && !seats[0].done) fetchThePlayer(startsInMs);
  },
});
document.addEventListener("visibilitychange", () => connection.probe());
