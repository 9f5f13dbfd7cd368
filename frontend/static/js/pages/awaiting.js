// Someone passes the time on another page, and this follows the table that waits for them. It takes a tournament's
// entrant there in time, and tells a newcomer who is trying a hand when a friend is in the lobby.

/** @import { Seat } from "../game/types.js" */
import { NO_MATCH } from "../game/status.js";
import { Connection } from "../match/socket.js";
import { stayAwake } from "../site/awake.js";
import { find, make, topLayer, writeOrHide } from "../site/dom.js";
import { fillWithNodes, gettext } from "../site/gettext.js";
import { asName } from "../site/names.js";

const WARNING_MS = 1500;
const SPREAD_MS = 2500; // A whole room does not ask for its tables at one instant.
const TO_LOAD_MS = 4000;
const TOLD_MS = 8000;

let timer = 0;

/** @param {string} sentence */
function tell(sentence) {
  topLayer().append(find("#fetching"));
  writeOrHide(find("#fetching"), sentence);
}

/** @param {HTMLAnchorElement} link @param {number} startsInMs */
function fetchThePlayer(link, startsInMs) {
  tell(gettext("Your tournament is starting. Taking you to your table…"));
  const spare = Math.max(0, Math.min(SPREAD_MS, startsInMs - WARNING_MS - TO_LOAD_MS));
  timer ||= setTimeout(() => location.assign(link.href), WARNING_MS + Math.random() * spare);
}

/** @param {HTMLAnchorElement} link @param {string} table */
function followTheTable(link, table) {
  const connection = new Connection(`/ws${table}`, false, {
    open() {},
    close(code) {
      if (code === NO_MATCH) followTheTournament(link, table);
    },
    message(message) {
      if (message.type !== "state") return;
      const { phase, seats, starts_in_ms: startsInMs } = message;
      link.href = table;
      if (phase === "finished") link.hidden = true;
      stayAwake(phase !== "finished");
      if ((phase === "countdown" || phase === "racing") && !seats[0].done) fetchThePlayer(link, startsInMs);
    },
  });
  document.addEventListener("visibilitychange", () => connection.probe());
}

/**
 * The table has gone. Say so if the tournament was called off, and try the table again whenever the number of those who
 * are removed is new.
 * @param {HTMLAnchorElement} link @param {string} table
 */
function followTheTournament(link, table) {
  link.href = link.dataset.club ?? "";
  const connection = new Connection(`/ws${link.dataset.awaits}`, false, {
    open() {},
    close() {},
    message(message) {
      if (message.type !== "standings") return;
      if (message.phase !== "finished" && String(message.removed) === link.dataset.removed) return;
      link.dataset.removed = String(message.removed);
      connection.suspend();
      if (message.called_off) {
        tell(gettext("Your tournament has been called off."));
        setTimeout(() => tell(""), TOLD_MS);
      } else if (message.phase !== "finished") {
        followTheTable(link, table);
      }
    },
  });
}

/**
 * Say on the link back to an invitation which friend is there. Nobody is taken out of their hand for a friend.
 * @param {HTMLElement} link @param {string} lobby @param {string} withNobody These are the link's own words.
 */
function followTheLobby(link, lobby, withNobody) {
  /** @param {Seat[]} friends */
  function show(friends) {
    const friend = friends.find((seat) => seat.ready) ?? friends.at(0);
    const sentence = friend?.ready ? gettext("%(name)s is ready") : gettext("Join %(name)s");
    const words = make(
      "span",
      "",
      ...(friend ? fillWithNodes(sentence, { name: [asName(friend.name)] }) : [withNobody]),
    );
    if (words.textContent !== link.textContent?.trim()) link.replaceChildren(words);
    link.classList.toggle("calling", friend !== undefined);
  }

  const connection = new Connection(`/ws${lobby}`, false, {
    open() {},
    close: () => show([]),
    message(message) {
      if (message.type !== "state") return;
      const { seats, you, rematch, phase } = message;
      if (you !== null) {
        // The newcomer has joined in another tab. This one must not keep them in their seat when that one closes.
        connection.suspend();
        show([]);
        return;
      }
      const friends = seats.filter((seat) => seat.connected && !seat.ghost);
      show(friends.map((seat) => ({ ...seat, ready: seat.ready && phase === "lobby" })));
      if (!rematch) return;
      connection.suspend();
      followTheLobby(link, `/m/${rematch}/`, withNobody);
    },
  });
  document.addEventListener("visibilitychange", () => connection.probe());
}

for (const link of document.querySelectorAll("a[data-lobby]")) {
  if (link instanceof HTMLElement) followTheLobby(link, link.dataset.lobby ?? "", link.textContent?.trim() ?? "");
}

for (const link of document.querySelectorAll("a[data-awaits]")) {
  if (link instanceof HTMLAnchorElement) followTheTable(link, link.pathname);
}
