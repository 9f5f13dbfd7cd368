// Someone is at the door. A member sees the first who knocked, and answers with one tap.

/** @import { Named, State } from "../game/types.js" */
import { enable, make } from "../site/dom.js";
import { fillWithNodes, gettext, ngettext } from "../site/gettext.js";
import { asName } from "../site/names.js";
import { attract } from "./events.js";
import { showInTheBar } from "./reactions.js";

const SETTLING_MS = 800; // a finger may already be on its way to what was there before

let drawn = "";
let announced = 0;

/** @param {State} state @param {boolean} isAtTheTable */
export function renderKnocks({ knocks, places, seats, you }, isAtTheTable) {
  // Only a racer who needs their seat back is worth a glance away from the cards.
  const isPlaying = isAtTheTable && seats.some((seat) => seat.seat === you && !seat.done);
  const isSeatEmpty = seats.some((seat) => seat.guest && !seat.connected && !seat.done);
  const waiting = isPlaying && !isSeatEmpty ? [] : knocks;
  // The one who is likeliest to have lost a place goes first.
  const knock = waiting.find(({ name }) => places.some((place) => isSameName(place, name))) ?? waiting.at(0);

  const picture = JSON.stringify([knock, places, waiting.length, isAtTheTable]);
  if (picture === drawn) return;
  drawn = picture;
  document.querySelector("#door")?.toggleAttribute("hidden", !knock || !isAtTheTable);
  document.querySelector("#doorstep")?.toggleAttribute("hidden", !knock || isAtTheTable);
  for (const panel of document.querySelectorAll(".knock")) {
    panel.replaceChildren(...(knock ? question(knock, places, waiting.length - 1) : []));
    if (!knock) panel.closest("dialog")?.close();
  }
  if (knock && knock.id !== announced) {
    announced = knock.id;
    showInTheBar("🚪", fillWithNodes(gettext("%(name)s is knocking"), { name: [asName(knock.name)] }));
    attract(gettext("%(name)s is knocking", { name: knock.name }));
  }
}

/** @param {Named} place @param {string} name */
const isSameName = (place, name) => place.name.toLowerCase() === name.toLowerCase();

/** @param {Named} knock @param {Named[]} places @param {number} more */
function question(knock, places, more) {
  const namesake = places.find((place) => isSameName(place, knock.name));
  const others = places.filter((place) => place !== namesake);
  const asNew = answer("admit", namesake ? "" : "primary", knock, [
    namesake ? gettext("Let in as someone new") : gettext("Let in"),
  ]);
  const parts = [
    make("h2", "", ...fillWithNodes(gettext("%(name)s is knocking"), { name: [asName(knock.name)] })),
    ...(namesake ? [asPlace(knock, namesake, "primary")] : []),
    make("div", "row fill-row", asNew, answer("decline", "", knock, [gettext("Turn away")])),
  ];
  if (others.length) {
    const buttons = make("div", "row fill-row", ...others.map((place) => asPlace(knock, place, "small")));
    parts.push(make("details", "", make("summary", "", gettext("Is it a friend under another name?")), buttons));
  }
  if (more) {
    const behind = ngettext("%(count)s more is waiting.", "%(count)s more are waiting.", more, { count: more });
    parts.push(make("p", "note", behind));
  }
  return parts;
}

/** @param {Named} knock @param {Named} place @param {string} className */
function asPlace(knock, place, className) {
  const label = fillWithNodes(gettext("Give back %(name)s’s place"), { name: [asName(place.name)] });
  const button = answer("admit", className, knock, label);
  button.dataset.place = String(place.id);
  return button;
}

/** @param {string} act @param {string} className @param {Named} knock @param {(Node | string)[]} label */
function answer(act, className, knock, label) {
  const button = make("button", className, make("span", "", ...label));
  Object.assign(button.dataset, { act, knock: knock.id });
  enable(button, false);
  setTimeout(() => enable(button, true), SETTLING_MS);
  return button;
}
