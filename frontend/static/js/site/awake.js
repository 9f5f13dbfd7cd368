// Keep the screen on. Plain http and iOS before 16.4 have no way to.

const touch = matchMedia("(pointer: coarse)");

export const isHiddenOnPhone = () => document.hidden && touch.matches;

/** @type {Promise<WakeLockSentinel | null> | null} */
let lock = null;
let isWanted = false;

function update() {
  if (isWanted && !document.hidden) {
    // It is refused when the battery is low.
    // eslint-disable-next-line oldest-browser/javascript -- it is tested for
    lock ??= navigator.wakeLock?.request("screen").catch(() => null) ?? null;
  } else {
    // eslint-disable-next-line oldest-browser/javascript -- there is a lock only where there can be
    lock?.then((held) => held?.release());
    lock = null;
  }
}

/** @param {boolean} wanted */
export function stayAwake(wanted) {
  isWanted = wanted;
  update();
}

// The browser lets go of the lock when the page is hidden.
document.addEventListener("visibilitychange", update);
