// The scrubber is a chart of the whole race, along which a thumb drags the moment that is shown. A range input over it
// serves keyboards and screen readers. The script follows the finger itself, since an iPhone drags only an input's handle.

import { find, shape } from "../site/dom.js";

const [root, path, handle] = ["#scrubber", "#path", "#handle"].map((id) => find(id));
const input = /** @type {HTMLInputElement} */ (find("#scrub"));

/** @param {(step: number) => void} onScrub */
export function listenToTheScrubber(onScrub) {
  /** @param {PointerEvent} event */
  const scrubTo = ({ clientX }) => {
    const { left, width } = path.getBoundingClientRect();
    onScrub(Math.round((Number(input.max) * (clientX - left)) / width));
  };
  input.addEventListener("input", () => onScrub(input.valueAsNumber));
  root.addEventListener("pointerdown", (event) => {
    if (event.button !== 0) return;
    root.setPointerCapture(event.pointerId);
    scrubTo(event);
  });
  root.addEventListener("pointermove", (event) => {
    if (root.hasPointerCapture(event.pointerId)) scrubTo(event);
  });
}

/**
 * Draw a line for each hand, which climbs as its cards go. `left` has the hand's cards left at each step.
 * @param {{seat: number, left: number[]}[]} hands
 */
export function drawTheCourse(hands) {
  const last = hands[0].left.length - 1;
  const all = hands.flatMap(({ left }) => left);
  const [fewest, most] = [Math.min(...all), Math.max(...all)];
  const chart = /** @type {SVGElement} */ (path.firstElementChild);
  input.max = String(last);
  chart.setAttribute("viewBox", `0 ${fewest} ${last || 1} ${most - fewest || 1}`);
  chart.replaceChildren(
    ...hands.map(({ seat, left }) => {
      const points = left.map((cards, step) => `${step},${cards}`).join(" ");
      return shape("polyline", { class: `colour-${seat}`, points });
    }),
  );
}

/** @param {number} step @param {string} inWords */
export function moveTheHandle(step, inWords) {
  input.valueAsNumber = step;
  input.setAttribute("aria-valuetext", inWords);
  handle.style.left = `${(100 * step) / (Number(input.max) || 1)}%`;
}
