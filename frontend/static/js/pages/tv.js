// The channel moves on by itself: some time after a finish, when people start to race and none are on, and at once if
// its race is no longer public.

import { askFor, wait } from "../site/ask.js";
import { find } from "../site/dom.js";

const EVERY_MS = 2000;
const SURE_MS = 3000; // racers who are reconnecting have not gone
const LAST_LOOK_MS = 10_000;
const { code } = find("#tv").dataset;

const isOver = () => document.querySelector("[data-is-over]") !== null;

async function moveOnWhenItIsTime() {
  let since = Infinity;
  for (;;) {
    await wait(EVERY_MS);
    // Only once the site has answered, or the browser would show its own page for a fault, and stay on it.
    const answer = document.hidden ? null : await askFor(`/tv/ask/?on=${code}`);
    if (answer === null) continue;
    const { elsewhere, at_once: atOnce } = JSON.parse(answer);
    since = isOver() || elsewhere ? Math.min(since, performance.now()) : Infinity;
    const hasWaited = performance.now() - since >= (isOver() ? LAST_LOOK_MS : SURE_MS);
    if (atOnce || hasWaited) return location.replace(`/tv/?after=${code}`);
  }
}

moveOnWhenItIsTime();
