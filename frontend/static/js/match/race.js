// Show how the race stands, in the lanes, the others' boards and the ticker.

/** @import { Game } from "../game/state.js" */
/** @import { Tournament } from "../game/tournament.js" */
/** @import { State } from "../game/types.js" */
import { showRacers } from "../board/field.js";
import { percentsBySeat, soleLeader } from "../game/chances.js";
import { aroundALongName } from "../game/names.js";
import { PlayOut } from "../game/playout.js";
import { leaderByFigures } from "../game/standings.js";
import { Ticker } from "../game/ticker.js";
import { againstTheClock } from "../game/time.js";
import { withOwnHand } from "../game/totals.js";
import { lead } from "../game/tournament.js";
import { headStarts, totalsSoFar } from "../game/words.js";
import { find, make, writeOrHide } from "../site/dom.js";
import { gettext, joinSentences } from "../site/gettext.js";
import { nameElement } from "../site/names.js";
import { announce } from "./announce.js";
import { racersOf, renderNeighbours } from "./lanes.js";
import { renderRivals } from "./rivals.js";
import { renderGallery } from "./watching.js";

export const playOut = new PlayOut();
let ticker = new Ticker();
let handNumber = 0;
let shownSentence = "";
const tickerElement = find("#ticker");

/** @param {Game} game @param {boolean} isWatching @param {number} now */
export function renderRace(game, isWatching, now) {
  if (!game.state) return;
  if (game.handNumber !== handNumber) ticker = new Ticker();
  handNumber = game.handNumber;
  if (game.tournament) return renderTournament(game, game.state, game.tournament, isWatching, now);
  const state = againstTheClock(game.withOwnMoves(playOut.shown(game.state, now)), game, now);
  const isPlayingOut = playOut.isOn(now);
  const isOpen = state.phase === "racing" && state.seats.length > 1 && !isPlayingOut;
  const isRacer = state.you !== null;
  const percents = isOpen && !isRacer ? percentsBySeat(state) : new Map();
  const leader = isOpen && isRacer ? leaderByFigures(state) : soleLeader(percents);
  const racers = racersOf(state, percents, leader);
  showRacers(racers, isWatching ? renderGallery(game, state, racers, now) : undefined);
  renderRivals(game, state, isWatching);
  writeOrHide(find("#head-starts"), joinSentences(totalsSoFar(state), headStarts(state)).trim());

  if (isOpen) ticker.follow(state, state.you, now).forEach(announce);
  if (isPlayingOut) tell(gettext("The rest of the moves, played fast."), state);
  else tell(isOpen ? ticker.sentence(state, state.you, now) : "", state);
  find("#skip").toggleAttribute("hidden", !isPlayingOut);
}

/**
 * Show a sentence in the ticker. A long name is cut, so that the sentence keeps its point, and so it gets its face.
 * @param {string} sentence @param {State} state
 */
function tell(sentence, { seats }) {
  if (sentence === shownSentence) return;
  shownSentence = sentence;
  const parts = aroundALongName(sentence, seats).map((part) =>
    typeof part === "string" ? make("span", "", part) : nameElement(part, false),
  );
  tickerElement.replaceChildren(...parts);
}

/** @param {Game} game @param {State} state @param {Tournament} tournament @param {boolean} isWatching @param {number} now */
function renderTournament(game, state, tournament, isWatching, now) {
  const standings = withOwnHand(tournament.standings, game.position());
  renderNeighbours(game, standings);
  if (isWatching) renderGallery(game, state, racersOf(state, new Map()), now);
  const news = isWatching ? tournament.next(now) : lead(standings);
  tell(state.phase === "racing" ? news : "", state);
}
