// Put the racers of each listed match in the order that its table has, and flag the one whom the table has leading.

/** @import { State } from "../game/types.js" */
import { percentsBySeat, soleLeader } from "../game/chances.js";
import { againstTheClock } from "../game/time.js";
import { find } from "./dom.js";

export function rankThePreviews() {
  for (const preview of document.querySelectorAll("[data-race]")) {
    /** @type {State} */
    const race = JSON.parse(preview.getAttribute("data-race") ?? "");
    preview.removeAttribute("data-race");
    if (race.phase !== "racing" || race.seats.length === 1) continue;
    const stalledAt = new Map(race.seats.map((seat) => [seat.seat, seat.idle_ends_in_ms]));
    const percents = percentsBySeat(againstTheClock(race, { endsAt: race.ends_in_ms, stalledAt }, 0));
    const leader = soleLeader(percents);
    for (const seat of percents.keys()) {
      const runner = find(`.runner[data-seat="${seat.seat}"]`, preview);
      runner.parentElement?.append(runner);
      find(".lead-flag", runner).hidden = seat !== leader;
    }
  }
}
