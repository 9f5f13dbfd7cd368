// The channel moves on by itself: some time after a finish, or when people start to race and none are on.

import { askFor, wait } from "../site/ask.js";
import { find } from "../site/dom.js";

const EVERY_MS = 2000;
const LAST_LOOK_MS = 10_000;
const { code } = find("#tv").dataset;

const isOver = () => document.querySelector("[data-is-over]") !== null;

async function moveOnWhenItIsTime() {
  let overSince = Infinity;
  for (;;) {
    await wait(EVERY_MS);
    // Only once the site has answered, or the browser would show its own page for a fault, and stay on it.
    const answer = document.hidden ? null : await askFor(`/tv/ask/?on=${code}`);
    if (answer === null) continue;
    overSince = isOver() ? Math.min(overSince, performance.now()) : Infinity;
    const isTime = isOver() ? performance.now() - overSince >= LAST_LOOK_MS : JSON.parse(answer).elsewhere;
    if (isTime) return location.replace(`/tv/?after=${code}`);
  }
}

moveOnWhenItIsTime();
