// Show a member who is knocking at the club, one person at a time, behind a button in the bar that covers nothing.

/** @import { Named, State } from "../game/types.js" */
import { enable, find, findDialog, make } from "../site/dom.js";
import { fillWithNodes, gettext, ngettext } from "../site/gettext.js";
import { asName } from "../site/names.js";
import { alertPlayer } from "./events.js";
import { showInTheBar } from "./reactions.js";

const SETTLING_MS = 800; // A new button waits this long, since a finger may be on its way to what was there before.

let drawn = "";
let announced = 0;

/** @param {State} state @param {boolean} isAtTheTable */
export function renderKnocks({ knocks, places: members, seats, you }, isAtTheTable) {
  // No knock is worth a glance away from the cards.
  const isPlaying = isAtTheTable && seats.some((seat) => seat.seat === you && !seat.done);
  const waiting = isPlaying ? [] : knocks;
  // The one who is likeliest to be a member who has lost their browser goes first.
  const knock = waiting.find(({ name }) => members.some((member) => isSameName(member, name))) ?? waiting.at(0);

  const key = JSON.stringify([knock, members, waiting.length]);
  if (key === drawn) return;
  drawn = key;
  document.querySelector("#door")?.toggleAttribute("hidden", !knock);
  for (const panel of document.querySelectorAll(".knock")) {
    panel.replaceChildren(...(knock ? question(knock, members, waiting.length - 1) : []));
    if (!knock) panel.closest("dialog")?.close();
  }
  if (knock && knock.id !== announced) {
    // The home page's "Answer" leads here with the door open.
    if (!announced && location.hash === "#door") findDialog("#door-dialog").showModal();
    announced = knock.id;
    showInTheBar("🚪", fillWithNodes(gettext("%(name)s is knocking"), { name: [asName(knock.name)] }));
    alertPlayer(gettext("%(name)s is knocking", { name: knock.name }));
  }
}

/** @param {Named} member @param {string} name */
const isSameName = (member, name) => member.name.toLowerCase() === name.toLowerCase();

/** @param {Named} knock @param {Named[]} members @param {number} more */
function question(knock, members, more) {
  const namesake = members.find((member) => isSameName(member, knock.name));
  const others = members.filter((member) => member !== namesake);
  const asNew = answer("admit", namesake ? "" : "primary", knock, [
    namesake ? gettext("Let in as someone new") : gettext("Let in"),
  ]);
  const parts = [
    make("h2", "", ...fillWithNodes(gettext("%(name)s is knocking"), { name: [asName(knock.name)] })),
    ...(namesake ? [admitAsMember(knock, namesake, "primary")] : []),
    make("div", "row fill-row", asNew, answer("decline", "", knock, [gettext("Turn away")])),
  ];
  if (others.length) {
    parts.push(offerOtherPlaces(knock, others));
  }
  if (more) {
    const behind = ngettext("%(count)s more is waiting.", "%(count)s more are waiting.", more, { count: more });
    parts.push(make("p", "note", behind));
  }
  return parts;
}

/**
 * Make the button that asks whether the knock is a member's, and that gives way to a choice among the members.
 * @param {Named} knock @param {Named[]} members
 */
function offerOtherPlaces(knock, members) {
  const ask = make("button", "link", gettext("Is it a friend under another name?"));
  const row = make("div", "row fill-row", ask);
  ask.setAttribute("type", "button");
  ask.addEventListener("click", () => {
    row.replaceChildren(...members.map((member) => admitAsMember(knock, member, "small")));
    find("button", row).focus();
  });
  return row;
}

/** @param {Named} knock @param {Named} member @param {string} className */
function admitAsMember(knock, member, className) {
  const label = fillWithNodes(gettext("Give back %(name)s’s place"), { name: [asName(member.name)] });
  const button = answer("admit", className, knock, label);
  button.dataset.place = String(member.id);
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
