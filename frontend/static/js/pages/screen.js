// This page shows a tournament on a projector.

/** @import { Tournament } from "../game/tournament.js" */
/** @import { BestHand } from "../game/types.js" */
import { celebrate } from "../board/animate.js";
import { Frame } from "../board/frame.js";
import { positionAfter } from "../game/position.js";
import { CrowdTicker } from "../game/tournament.js";
import { scored } from "../game/words.js";
import { chime } from "../match/sound.js";
import { find, make, write } from "../site/dom.js";
import { Fairway } from "../site/fairway.js";
import { followTournament } from "../site/following.js";
import { gettext } from "../site/gettext.js";
import { Leaderboard, entrantName, riseElement } from "../site/leaderboard.js";
import { showPodium } from "../site/podium.js";

const [ROWS, COLUMNS] = [10, 4];
const CROWDS = [4, 12, 24]; // The type gets smaller as the field passes each of these sizes.
const LAST_SECONDS = 10;
const [MOVE_MS, PAUSE_MOVES] = [400, 8];

const root = find("#screen");
const leaderboard = new Leaderboard(find("#leaderboard"), COLUMNS);
const frame = new Frame(find("#best-hand"), make("b", "title"));
const ticker = new CrowdTicker();
const fairway = new Fairway(find("#markers"));
let stageBeganAt = 0;
let lastBeat = "";

followTournament(root, {
  news(tournament) {
    const { standings, stage } = tournament;
    if (stage !== root.dataset.stage) stageBeganAt = performance.now();
    if (root.dataset.stage && stage !== root.dataset.stage && !standings.called_off)
      markTheEnd(root.dataset.stage, stage);
    write(find("#title"), standings.title);
    root.dataset.stage = stage;
    root.classList.toggle("entry-open", standings.entry_open);
    root.dataset.crowd = String(CROWDS.filter((size) => standings.entrants > size).length);
    ticker.follow(standings, performance.now());
    const podium = stage === "end" ? standings.leaders : [];
    const rows = stage === "entry" ? [...standings.rows].reverse() : standings.rows.slice(podium.length).slice(0, ROWS);
    leaderboard.show(rows, tournament, null);
    hideRowsThatDoNotFit();
    fairway.show(standings.fairway, standings.rows, standings.leaders);
    showPodium(find("#podium"), podium);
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

/** Show only the rows that fit whole between the board's top and the foot of its area. */
function hideRowsThatDoNotFit() {
  const rows = [...find("#leaderboard").children];
  for (const row of rows) row.classList.remove("cut");
  const { bottom } = find(".leaders").getBoundingClientRect();
  const cut = rows.filter((row) => row.getBoundingClientRect().bottom > bottom + 1);
  for (const row of cut) row.classList.add("cut");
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
