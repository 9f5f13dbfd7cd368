// On a hole of the course, tick each goal off as it is met.

/** @import { Game } from "../game/state.js" */
import { countFor, standingOf } from "../game/goals.js";
import { gettext } from "../site/gettext.js";
import { announce } from "./announce.js";

const items = [...document.querySelectorAll("#goals li")];

/** @param {Game} game */
export function renderGoals({ deal, line }) {
  if (!deal) return;
  for (const item of items) {
    const goal = JSON.parse(item.getAttribute("data-goal") ?? "");
    const standing = standingOf(goal, deal.columns, line);
    item.setAttribute("data-count", String(countFor(goal, deal.columns, line)));
    if (item.className === standing) continue;
    item.className = standing;
    if (standing === "met") announce(gettext("Goal met: %(goal)s", { goal: item.textContent?.trim() ?? "" }));
  }
}
