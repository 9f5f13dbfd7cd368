// While no hole of a tournament is open, an entrant's page shows where they stand and what comes next.

/** @import { Game } from "../game/state.js" */
/** @import { Unsent } from "./unsent.js" */
import { celebrate } from "../board/animate.js";
import { tooLate } from "../game/words.js";
import { embedded, find, writeOrHide, write } from "../site/dom.js";
import { joinSentences } from "../site/gettext.js";
import { Leaderboard } from "../site/leaderboard.js";
import { showPodium } from "../site/podium.js";
import { announce } from "./announce.js";

const PODIUM = 3;

/** @type {Leaderboard | undefined} */
let leaderboard;
let told = "";

/**
 * Say why the last hand ended if that was not by its player's choice or its cards, and which moves came too late.
 * @param {Game} game @param {Unsent} unsent
 */
function whatWentWrong({ me, hole }, unsent) {
  if (!me) return "";
  const late = unsent.reportLateMoves(hole, me.seat, me.moves);
  const ending = me.ending === "absent" || me.ending === "time" ? embedded("#sentences").endings[me.ending] : "";
  return joinSentences(ending, late ? tooLate(late) : "").trim();
}

/** @param {Game} game @param {Unsent} unsent @param {number} now */
export function renderStanding(game, unsent, now) {
  const { tournament } = game;
  const me = tournament?.me;
  if (!tournament || !me || tournament.stage === "hand") return;
  const { stage, standings } = tournament;
  leaderboard ??= new Leaderboard(find("#leaderboard"));
  const neighbours = standings.rows.filter(({ id }) => standings.leaders.every((leader) => leader.id !== id));
  leaderboard.show(stage === "entry" ? [] : [...standings.leaders, ...neighbours], tournament, me.id);
  write(find("#players"), tournament.ownHeadline);
  writeOrHide(find("#own-scores"), tournament.ownScores);
  writeOrHide(find("#own-ending"), standings.intervention ? "" : whatWentWrong(game, unsent));
  write(find("#next"), stage === "end" ? tournament.next(now) : `${tournament.headline} · ${tournament.next(now)}`);
  showPodium(find("#podium"), stage === "end" ? standings.leaders : []);
  find("#own-leaders").hidden = stage === "entry";
  find("#first-time").hidden = stage !== "entry";
  find("#own-result").hidden = stage !== "end";
  find("#the-next").hidden = !standings.superseded;
  if (told === `${stage} ${standings.hole}`) return;
  told = `${stage} ${standings.hole}`;
  announce(joinSentences(tournament.ownScores, tournament.ownHeadline));
  if (stage === "end" && me.place <= PODIUM) celebrate(find("main"));
}
