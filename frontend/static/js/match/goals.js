// On a hole of the course, tick each goal off as it is met.

/** @import { Game } from "../game/state.js" */
import { standingOf } from "../game/goals.js";
import { gettext } from "../site/gettext.js";
import { announce } from "./announce.js";

const goals = [...document.querySelectorAll("#goals li")];

/** @param {Game} game */
export function renderGoals({ deal, line }) {
  if (!deal) return;
  for (const goal of goals) {
    const standing = standingOf(JSON.parse(goal.getAttribute("data-goal") ?? ""), deal.columns, line);
    if (goal.className === standing) continue;
    goal.className = standing;
    if (standing === "met") announce(gettext("Goal met: %(goal)s", { goal: goal.textContent?.trim() ?? "" }));
  }
}
