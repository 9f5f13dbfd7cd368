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

/** Ask for the lock. Safari refuses the first without a tap, and any browser may refuse or end one on a low battery. */
function request() {
  const forget = () => {
    if (lock === asked) lock = null;
    return null;
  };
  /** @type {Promise<WakeLockSentinel | null> | null} */
  // eslint-disable-next-line oldest-browser/javascript -- it is tested for
  const asked = navigator.wakeLock?.request("screen").catch(forget) ?? null;
  // eslint-disable-next-line oldest-browser/javascript -- there is a lock only where there can be
  asked?.then((held) => held?.addEventListener("release", forget));
  return asked;
}

function update() {
  if (isWanted && !document.hidden) {
    lock ??= request();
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
for (const gesture of ["pointerup", "keydown"]) addEventListener(gesture, update, { capture: true });
