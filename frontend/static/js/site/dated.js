// A page that says what is true today is loaded again when its day has passed, or when it has long been out of sight.

import { askFor } from "./ask.js";
import { isSafeToReload } from "./version.js";

const LONG_AWAY_MS = 10 * 60_000;
const MIDNIGHT_CHECK_MS = 30_000;

const dateHere = () => new Date().toDateString();

export function reloadWhenOutOfDate() {
  const writtenOn = document.documentElement.dataset.dated;
  if (writtenOn === undefined) return;
  let hiddenAt = Infinity;
  let checkedOn = dateHere();

  /**
   * The server is asked for the day, since a phone's clock may be wrong. If it cannot be reached, the page stays.
   * @param {boolean} isOld
   */
  async function check(isOld) {
    const today = await askFor("/today");
    if (today === null) return;
    if (!isOld && today === writtenOn) checkedOn = dateHere();
    else if (isSafeToReload()) location.reload();
  }

  document.addEventListener("visibilitychange", () => {
    if (!document.hidden) check(Date.now() - hiddenAt > LONG_AWAY_MS);
    hiddenAt = document.hidden ? Date.now() : Infinity;
  });
  addEventListener("pageshow", ({ persisted }) => {
    if (persisted) check(true);
  });
  addEventListener("online", () => check(false));
  setInterval(() => {
    if (!document.hidden && dateHere() !== checkedOn) check(false);
  }, MIDNIGHT_CHECK_MS);
}
