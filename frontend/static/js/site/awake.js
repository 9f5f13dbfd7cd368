// Keep the screen on while a page needs it, and tell when a phone is about to freeze the page.

const touch = matchMedia("(pointer: coarse)");

/**
 * Tell whether the page is hidden on a phone, which freezes it. A computer's hidden page goes on running, and can call
 * its player back with a sound.
 */
export const isHiddenOnPhone = () => document.hidden && touch.matches;

/** @type {Promise<WakeLockSentinel | null> | null} */
let lock = null;
let isWanted = false;

function update() {
  if (isWanted && !document.hidden) {
    // The lock is refused when the battery is low.
    // eslint-disable-next-line oldest-browser/javascript -- it is tested for
    lock ??= navigator.wakeLock?.request("screen").catch(() => null) ?? null;
  } else {
    // eslint-disable-next-line oldest-browser/javascript -- there is a lock only where there can be
    lock?.then((held) => held?.release());
    lock = null;
  }
}

/**
 * Keep the screen on, or stop doing so. Plain http and iOS before 16.4 have no means to.
 * @param {boolean} wanted
 */
export function stayAwake(wanted) {
  isWanted = wanted;
  update();
}

// The browser lets go of the lock when the page is hidden.
document.addEventListener("visibilitychange", update);
