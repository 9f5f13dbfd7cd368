// The fairway has a marker for every entrant, which goes from the tee to the flag as their cards go.

/** @import { Entrant, Marker } from "../game/types.js" */
import { COLUMN_CARDS } from "../game/position.js";
import { make, write } from "./dom.js";
import { asName, faceElement } from "./names.js";

const GOLDEN = 0.618034; // Steps of this size spread any number of markers evenly, and a newcomer moves no other.
const NAMED_IF_FEW = 8;

export class Fairway {
  /** @type {Map<number, HTMLElement>} */
  #markers = new Map();
  #root;

  /** @param {HTMLElement} root */
  constructor(root) {
    this.#root = root;
  }

  /**
   * Show the markers. Those that are among `rows` get their faces, and the leaders their names.
   * @param {Marker[]} markers @param {Entrant[]} rows @param {Entrant[]} leaders
   */
  show(markers, rows, leaders) {
    const before = this.#markers;
    const known = new Map(rows.map((row) => [row.id, row]));
    const isFew = markers.length <= NAMED_IF_FEW;
    const named = new Set((isFew ? rows : leaders).map(({ id }) => id));
    this.#markers = new Map();
    this.#root.dataset.crowd = String([8, 30, 120].filter((size) => markers.length > size).length);
    markers.forEach(({ id, left, done }, index) => {
      const marker = before.get(id) ?? this.#root.appendChild(make("span", "marker", make("span", "ball"), asName()));
      const [ball, name] = /** @type {HTMLElement[]} */ ([...marker.children]);
      const row = known.get(id);
      before.delete(id);
      this.#markers.set(id, marker);
      if (row && !ball.firstChild) ball.append(faceElement(row.face));
      write(name, row && named.has(id) ? row.name : "");
      marker.style.left = `${100 * (1 - left / COLUMN_CARDS)}%`;
      // Each name has a lane of its own, so that none covers another.
      const lane = isFew ? index : [...named].indexOf(id);
      marker.style.top = `${100 * (lane < 0 ? (0.5 + index * GOLDEN) % 1 : (lane + 0.5) / named.size)}%`;
      marker.classList.toggle("named", named.has(id));
      marker.classList.toggle("far", left < COLUMN_CARDS / 2);
      marker.classList.toggle("done", done);
    });
    for (const gone of before.values()) gone.remove();
  }
}
