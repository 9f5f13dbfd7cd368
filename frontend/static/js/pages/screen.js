// This page shows a tournament on a projector.

/** @import { Tournament } from "../game/tournament.js" */
/** @import { BestHand, Entrant } from "../game/types.js" */
import { celebrate } from "../board/animate.js";
import { Frame } from "../board/frame.js";
import { positionAfter } from "../game/position.js";
import { CrowdTicker } from "../game/tournament.js";
import { ordinal, scored, signed } from "../game/words.js";
import { chime } from "../match/sound.js";
import { find, make, write } from "../site/dom.js";
import { Fairway } from "../site/fairway.js";
import { followTournament } from "../site/following.js";
import { gettext } from "../site/gettext.js";
import { Leaderboard, entrantName, riseElement, timeThatDecides } from "../site/leaderboard.js";
import { asName, faceElement } from "../site/names.js";

const ROWS = 8;
const LAST_SECONDS = 10;
const [MOVE_MS, PAUSE_MOVES] = [400, 8];

const root = find("#screen");
const leaderboard = new Leaderboard(find("#leaderboard"));
const frame = new Frame(find("#best-hand"), make("b", "title"));
const ticker = new CrowdTicker();
const fairway = new Fairway(find("#markers"));
let stageBeganAt = 0;
let lastBeat = "";

followTournament(root, {
  news({ standings, stage }) {
    if (stage !== root.dataset.stage) stageBeganAt = performance.now();
    if (root.dataset.stage && stage !== root.dataset.stage && !standings.called_off)
      markTheEnd(root.dataset.stage, stage);
    write(find("#title"), standings.title);
    root.dataset.stage = stage;
    root.classList.toggle("entry-open", standings.entry_open);
    root.classList.toggle("crowded", standings.rows.length > 24);
    ticker.follow(standings, performance.now());
    const podium = stage === "end" ? standings.leaders : [];
    const rows = stage === "entry" ? [...standings.rows].reverse() : standings.rows.slice(podium.length).slice(0, ROWS);
    leaderboard.show(rows, stage, null);
    hideRowsThatDoNotFit();
    fairway.show(standings.fairway, standings.rows, standings.leaders);
    find("#podium").replaceChildren(...podium.map(podiumStep));
    find("#movers").replaceChildren(
      ...standings.movers.map((row) => make("li", "", riseElement(row.rise), entrantName(row))),
    );
  },
  tick(tournament, now) {
    const { standings } = tournament;
    write(find("#big-clock"), tournament.clock(now));
    soundTheClock(tournament, now);
    const isTold = standings.phase === "racing" && !tournament.mayEndTheWait && !standings.intervention;
    write(find("#next"), isTold ? ticker.sentence(standings, now) : tournament.next(now));
    replay(standings.best, now - stageBeganAt);
  },
});

new ResizeObserver(hideRowsThatDoNotFit).observe(root);
// A browser makes no sound until its page has been clicked, and a projector's may never be.
for (const gesture of ["click", "keydown"]) {
  addEventListener(gesture, () => document.querySelector("#allow-sound")?.remove(), { once: true });
}

/** Show only whole rows. They keep their room, so hiding one moves no other. */
function hideRowsThatDoNotFit() {
  const list = find("#leaderboard");
  const { bottom } = list.getBoundingClientRect();
  const isCut = [...list.children].map((row) => row.getBoundingClientRect().bottom > bottom + 1);
  [...list.children].forEach((row, index) => row.classList.toggle("cut", isCut[index]));
}

/** @param {string} stageBefore @param {string} stage */
function markTheEnd(stageBefore, stage) {
  if (stage === "break" && stageBefore === "hand") chime("end");
  if (stage !== "end") return;
  chime("podium");
  celebrate(root);
}

/**
 * Sound each second of the countdown, the start, and each of a hole's last seconds.
 * @param {Tournament} tournament @param {number} now
 */
function soundTheClock({ startsAt, endsAt }, now) {
  let beat = "";
  if (startsAt !== null && endsAt !== null) {
    const seconds = Math.ceil(((now < startsAt ? startsAt : endsAt) - now) / 1000);
    if (now < startsAt) beat = `before ${seconds}`;
    else if (seconds > 0 && seconds <= LAST_SECONDS) beat = `last ${seconds}`;
  }
  if (beat && beat !== lastBeat) chime("tick");
  else if (!beat && lastBeat.startsWith("before") && endsAt !== null) chime("go");
  find("#big-clock").classList.toggle("low", beat.startsWith("last"));
  lastBeat = beat;
}

/** @param {Entrant} entrant */
function podiumStep(entrant) {
  const { place, face, name, total } = entrant;
  const time = entrant.by_time ? [timeThatDecides(entrant)] : [];
  const figures = make("span", "step", make("b", "", ordinal(place)), ` ${signed(total)}`, ...time);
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
