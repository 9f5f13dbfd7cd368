// The tab remembers each set of drills under a name that is in the address, and the page shows it as a row of marks.

import { DrillSet } from "../game/drill-set.js";
import { find } from "./dom.js";
import { recall, remember } from "./memory.js";

const tally = find("#tally");

export const done = Number(tally.dataset.done);
export const setName =
  new URLSearchParams(location.search).get("set") ?? crypto.getRandomValues(new Uint32Array(1))[0].toString(36);

/** @type {DrillSet | undefined} A browser that blocks storage has only this. */
let latest;

/**
 * Read the set, let `use` look at it or change it, and then store and show it. It is read afresh each time, since a
 * page that Back returns to knows nothing of the later ones.
 * @template T
 * @param {(set: DrillSet) => T} use
 */
export function withTheSet(use) {
  const stored = recall("sessionStorage", `drills ${setName}`);
  const set = stored
    ? new DrillSet(JSON.parse(stored))
    : (latest ?? DrillSet.counted(done, Number(tally.dataset.right)));
  const result = use(set);
  latest = set;
  remember("sessionStorage", `drills ${setName}`, JSON.stringify(set.places));
  [...tally.children].forEach((mark, index) => {
    mark.classList.toggle("hit", set.places[index]?.isRight === true);
    mark.classList.toggle("miss", set.places[index]?.isRight === false);
  });
  return result;
}
