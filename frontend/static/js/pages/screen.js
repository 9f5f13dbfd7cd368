// This page shows a tournament on a projector.

/** @import { BestHand, Entrant } from "../game/types.js" */
import { Frame } from "../board/frame.js";
import { positionAfter } from "../game/position.js";
import { CrowdTicker } from "../game/tournament.js";
import { ordinal, scored, signed } from "../game/words.js";
import { find, make, write } from "../site/dom.js";
import { followTournament } from "../site/following.js";
import { gettext } from "../site/gettext.js";
import { Leaderboard, entrantName, riseElement } from "../site/leaderboard.js";
import { asName, faceElement } from "../site/names.js";

const ROWS = 8;
const [MOVE_MS, PAUSE_MOVES] = [400, 8];

const root = find("#screen");
const leaderboard = new Leaderboard(find("#leaderboard"));
const frame = new Frame(find("#best-hand"), make("b", "title"));
const ticker = new CrowdTicker();
let stageBeganAt = 0;

followTournament(root, {
  news({ standings, stage }) {
    if (stage !== root.dataset.stage) stageBeganAt = performance.now();
    root.dataset.stage = stage;
    root.classList.toggle("entry-open", standings.entry_open);
    root.classList.toggle("crowded", standings.rows.length > 24);
    ticker.follow(standings, performance.now());
    const podium = stage === "end" ? standings.leaders : [];
    const rows = stage === "entry" ? [...standings.rows].reverse() : standings.rows.slice(podium.length).slice(0, ROWS);
    leaderboard.show(rows, stage, null);
    find("#podium").replaceChildren(...podium.map(podiumStep));
    find("#movers").replaceChildren(
      ...standings.movers.map((row) => make("li", "", riseElement(row.rise), entrantName(row))),
    );
  },
  tick(tournament, now) {
    const { standings } = tournament;
    write(find("#big-clock"), tournament.clock(now));
    const isTold = standings.phase === "racing" && !tournament.mayEndTheWait;
    write(find("#next"), isTold ? ticker.sentence(standings, now) : tournament.next(now));
    replay(standings.best, now - stageBeganAt);
  },
});

/** @param {Entrant} entrant */
function podiumStep({ place, face, name, total }) {
  const figures = make("span", "step", make("b", "", ordinal(place)), ` ${signed(total)}`);
  return make("li", `place-${place}`, faceElement(face), make("b", "name", asName(name)), figures);
}

/**
 * Show the best hand as it stands after so many milliseconds. It plays again and again.
 * @param {BestHand | null} best @param {number} elapsed
 */
function replay(best, elapsed) {
  frame.root.hidden = !best;
  if (!best) return frame.board.show(null);
  const made = Math.floor(elapsed / MOVE_MS) % (best.moves.length + PAUSE_MOVES);
  write(frame.title, gettext("The best hand: %(name)s", { name: best.name }));
  frame.note(scored(best.score));
  frame.board.show(positionAfter(best, best.moves.slice(0, made)));
}
