// The gallery has every racer's board under their lane, for one who watches a race or its replay. A large screen shows
// them all. A small one shows the board that the camera has chosen, until a tap on a lane chooses another.

/** @import { Racer } from "./field.js" */
import { find, make, onAct, write } from "../site/dom.js";
import { gettext } from "../site/gettext.js";
import { nameElement } from "../site/names.js";
import { lookOf } from "./field.js";
import { Frame } from "./frame.js";
import { Lane } from "./lane.js";

const [root, following, wayBack] = ["#gallery", "#following", "#follow-the-leader"].map((id) => find(id));

export class Gallery {
  /** @type {Map<string, {frame: Frame, lane: Lane}>} */
  #views = new Map();
  /** @type {number | undefined} The seat that the viewer has chosen. */
  chosen;

  /** @param {() => void} onChoice */
  constructor(onChoice) {
    onAct({
      follow: ({ dataset }) => {
        this.chosen = dataset.seat ? Number(dataset.seat) : undefined;
        onChoice();
        if (dataset.seat) return;
        following.hidden = false; // It takes the focus from the button that it replaces.
        following.focus({ preventScroll: true });
      },
    });
  }

  /**
   * Show a frame for each racer. Return the frames, for the caller to put cards in, and the seat that is followed.
   * @param {Racer[]} racers @param {number} byTheCamera The seat to follow unless the viewer has chosen one.
   */
  show(racers, byTheCamera) {
    const isChosen = racers.some(({ seat }) => seat === this.chosen);
    const followed = isChosen ? this.chosen : byTheCamera;
    const frames = racers.map((racer, index) => {
      const { frame, lane } = this.#viewOf(racer);
      lane.show(racer);
      frame.root.classList.toggle("leading", Boolean(racer.leads));
      frame.root.classList.toggle("followed", racer.seat === followed);
      if (root.children[index] !== frame.root) root.insertBefore(frame.root, root.children[index] ?? null);
      return frame;
    });
    while (root.childElementCount > racers.length) root.lastElementChild?.remove();

    const isAChase = racers.some(({ seat, leads, done }) => leads && done && seat !== followed);
    write(following, isAChase ? gettext("Following the chase") : gettext("Following the leader"));
    following.hidden = isChosen || racers.length === 1;
    wayBack.hidden = !isChosen;
    return { frames, followed };
  }

  /** @param {Racer} racer */
  #viewOf(racer) {
    let view = this.#views.get(lookOf(racer));
    if (!view) {
      const lane = new Lane("div", racer.seat, nameElement(racer, racer.yours));
      view = { lane, frame: new Frame(make("div", `colour-${racer.seat}`), lane.root) };
      this.#views.set(lookOf(racer), view);
    }
    return view;
  }
}
