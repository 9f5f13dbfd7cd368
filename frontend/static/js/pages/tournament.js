// A tournament's own page keeps its leaderboard up to date, and sends an entrant to their table when a hole starts.

import { find, write } from "../site/dom.js";
import { followTournament } from "../site/following.js";
import { Leaderboard } from "../site/leaderboard.js";

const [root, list] = [find("#tournament"), find("#leaderboard")];
const leaderboard = new Leaderboard(list);

followTournament(root, {
  news({ standings, stage }) {
    const ownTable = document.querySelector("#own-table")?.getAttribute("href");
    const hasEnded = stage === "end" && !root.hasAttribute("data-finished");
    if (ownTable && standings.phase === "countdown") location.assign(ownTable);
    else if (hasEnded || standings.entry_open !== root.hasAttribute("data-entry-open"))
      location.replace(root.dataset.link ?? "");
    leaderboard.show(standings.rows, stage, Number(list.dataset.you));
  },
  tick: (tournament, now) =>
    write(find("#next"), [tournament.clock(now), tournament.next(now)].filter(Boolean).join(" · ")),
});
