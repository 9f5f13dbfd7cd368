// Everything that counts down. It all derives from the server's relative times.

/** @import { Game } from "../game/state.js" */
import { pop } from "../board/animate.js";
import { minutes } from "../game/words.js";
import { find, tell } from "../site/dom.js";
import { announce } from "./announce.js";
import { chime } from "./sound.js";

const IDLE_WARNING_SECONDS = 15;
const SPOKEN_SECONDS = [60, 10];

const [clock, countdown, warning] = ["#clock", "#countdown", "#idle-warning"].map((id) => find(id));

/** @param {Game} game @param {number} now */
export function renderClock(game, now) {
  const phase = game.state?.phase;
  const seconds = (/** @type {number} */ moment) => Math.max(0, Math.ceil((moment - now) / 1000));

  const left = game.endsAt === null ? null : game.endsAt - Math.max(now, game.startsAt);
  const shown = left === null ? "" : minutes(left);
  if (game.playing && shown !== clock.textContent && SPOKEN_SECONDS.some((at) => minutes(at * 1000) === shown)) {
    announce(`${seconds(game.endsAt ?? now)} seconds left.`);
  }
  tell(clock, shown);
  clock.classList.toggle("low", left !== null && left <= 30_000);

  const count = phase === "countdown" ? String(Math.max(1, seconds(game.startsAt))) : "";
  if (count && count !== countdown.textContent) {
    pop(countdown);
    chime("tick");
  }
  tell(countdown, count);

  const idle = game.me && game.playing ? seconds(game.idleEndsAt.get(game.me.seat) ?? Infinity) : Infinity;
  const warned = idle <= IDLE_WARNING_SECONDS;
  if (warned && warning.hidden) announce(`Move within ${idle} seconds, or your hand ends.`);
  tell(warning, warned ? `Still there? Move within ${idle} s, or your hand ends.` : "");

  const next = document.querySelector("#next-hole");
  if (next instanceof HTMLElement) tell(next, phase === "lobby" && game.startsAt > now ? `The next hole starts by itself in ${seconds(game.startsAt)} s.` : "");
}
