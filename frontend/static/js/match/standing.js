// While no hole of a tournament is open, an entrant's page shows where they stand and what comes next.

/** @import { Game } from "../game/state.js" */
import { celebrate } from "../board/animate.js";
import { find, writeOrHide, write } from "../site/dom.js";
import { joinSentences } from "../site/gettext.js";
import { Leaderboard } from "../site/leaderboard.js";
import { announce } from "./announce.js";

const PODIUM = 3;

/** @type {Leaderboard | undefined} */
let leaderboard;
let told = "";

/** @param {Game} game @param {number} now */
export function renderStanding({ tournament }, now) {
  const me = tournament?.me;
  if (!tournament || !me || tournament.stage === "hand") return;
  const { stage, standings } = tournament;
  leaderboard ??= new Leaderboard(find("#leaderboard"));
  const neighbours = standings.rows.filter(({ id }) => standings.leaders.every((leader) => leader.id !== id));
  leaderboard.show(stage === "entry" ? [] : [...standings.leaders, ...neighbours], stage, me.id);
  write(find("#players"), tournament.ownHeadline);
  writeOrHide(find("#own-scores"), tournament.ownScores);
  write(find("#next"), stage === "end" ? tournament.next(now) : `${tournament.headline} · ${tournament.next(now)}`);
  find("#leaderboard").hidden = stage === "entry";
  find("#first-time").hidden = stage !== "entry";
  find("#own-result").hidden = stage !== "end";
  find("#the-next").hidden = !standings.superseded;
  document.querySelector("#own-start")?.toggleAttribute("hidden", stage === "end");
  if (told === `${stage} ${standings.hole}`) return;
  told = `${stage} ${standings.hole}`;
  announce(joinSentences(tournament.ownScores, tournament.ownHeadline));
  if (stage === "end" && me.place <= PODIUM) celebrate(find("main"));
}
