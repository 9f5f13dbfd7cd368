// Show how the race stands, in the lanes, the others' boards and the ticker.

/** @import { Game } from "../game/state.js" */
/** @import { Tournament } from "../game/tournament.js" */
/** @import { State } from "../game/types.js" */
import { percentsBySeat } from "../game/chances.js";
import { shortened } from "../game/names.js";
import { PlayOut } from "../game/playout.js";
import { Ticker } from "../game/ticker.js";
import { againstTheClock } from "../game/time.js";
import { lead } from "../game/tournament.js";
import { find, write } from "../site/dom.js";
import { gettext } from "../site/gettext.js";
import { announce } from "./announce.js";
import { renderLanes, renderNeighbours } from "./lanes.js";
import { renderRivals } from "./rivals.js";

export const playOut = new PlayOut();
const ticker = new Ticker();
const tickerElement = find("#ticker");

/** @param {Game} game @param {boolean} isWatching @param {number} now */
export function renderRace(game, isWatching, now) {
  if (!game.state) return;
  if (game.tournament) return renderTournament(game, game.state, game.tournament, isWatching, now);
  const state = againstTheClock(playOut.shown(game.state, now), game, now);
  const isPlayingOut = playOut.isOn(now);
  const isOpen = state.phase === "racing" && state.seats.length > 1 && !isPlayingOut;
  const bySeat = isOpen ? percentsBySeat(state) : new Map();
  renderLanes(game, state, bySeat);
  renderRivals(game, state, bySeat, isWatching);

  if (isOpen) ticker.follow(state, state.you, now).forEach(announce);
  if (isPlayingOut) write(tickerElement, gettext("The rest of the moves, played fast."));
  else write(tickerElement, isOpen ? withShortNames(ticker.sentence(state, state.you, now), state) : "");
  find("#skip").toggleAttribute("hidden", !isPlayingOut);
}

/** @param {string} sentence @param {State} state */
const withShortNames = (sentence, { seats }) =>
  seats.reduce((text, { name }) => text.split(name).join(shortened(name)), sentence);

/** @param {Game} game @param {State} state @param {Tournament} tournament @param {boolean} isWatching @param {number} now */
function renderTournament(game, state, tournament, isWatching, now) {
  renderNeighbours(game, tournament);
  renderRivals(game, state, new Map(), isWatching);
  const news = isWatching ? tournament.next(now) : lead(tournament.standings);
  write(tickerElement, state.phase === "racing" ? news : "");
}
