// Show everything that counts down. It all derives from the server's relative times.

/** @import { Game } from "../game/state.js" */
import { pop } from "../board/animate.js";
import { minutes } from "../game/words.js";
import { find, writeOrHide, write } from "../site/dom.js";
import { gettext, ngettext } from "../site/gettext.js";
import { announce } from "./announce.js";
import { chime } from "./sound.js";

const LATE_MS = 1000; // The cards should be here by then, and a countdown that stood at 1 would be untrue.
const LAST_MINUTE_MS = 60_000;
const SPOKEN_SECONDS = [60, 10];

const [clock, countdown] = ["#clock", "#countdown"].map((id) => find(id));

/** @param {Game} game @param {number} now */
export function renderClock(game, now) {
  const phase = game.state?.phase;
  const seconds = (/** @type {number} */ moment) => Math.max(0, Math.ceil((moment - now) / 1000));

  const left = game.endsAt === null ? null : game.endsAt - Math.max(now, game.startsAt);
  const shown = left === null ? "" : minutes(left);
  if (game.playing && shown !== clock.textContent && SPOKEN_SECONDS.some((at) => minutes(at * 1000) === shown)) {
    const count = seconds(game.endsAt ?? now);
    announce(ngettext("%(count)s second left.", "%(count)s seconds left.", count, { count }));
  }
  write(clock, shown);
  const isQuiet = game.me !== undefined && !game.state?.rated && left !== null && left > LAST_MINUTE_MS;
  clock.toggleAttribute("hidden", !shown || isQuiet);
  clock.classList.toggle("low", left !== null && left <= 30_000);

  const isCounting = phase === "countdown" && now < game.startsAt + LATE_MS;
  const figure = isCounting ? String(Math.max(1, seconds(game.startsAt))) : "";
  if (figure && figure !== countdown.textContent) {
    pop(countdown);
    chime("tick");
  }
  writeOrHide(countdown, figure);

  const next = document.querySelector("#next-hole");
  if (!(next instanceof HTMLElement)) return;
  const isBreak = phase === "lobby" && game.startsAt > now;
  const values = { seconds: seconds(game.startsAt) };
  write(next, isBreak ? gettext("The next hand starts by itself in %(seconds)s s.", values) : "");
}
