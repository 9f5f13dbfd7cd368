// Animations only ever trail the state: every element is already where it belongs, and nothing waits for one to end.

import { icon } from "../site/dom.js";

const EASE = "cubic-bezier(.2, .7, .3, 1)";
// A move's animation is over before a quick player's next tap, which on a slow phone would wait for its frames.
const BRIEF_MS = 130;
export const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

/** @param {Element} element @param {Keyframe[]} frames @param {KeyframeAnimationOptions} options */
const run = (element, frames, options) =>
  reducedMotion.matches ? null : element.animate(frames, { easing: EASE, ...options });

/** @param {DOMRect} from @param {DOMRect} to */
const offset = (from, to) => ({
  translate: `${from.x + from.width / 2 - to.x - to.width / 2}px ${from.y + from.height / 2 - to.y - to.height / 2}px`,
  scale: `${from.width / to.width}`,
});

const AT_REST = { translate: "0 0", scale: "1" };

/** @param {Element} card @param {DOMRect} from @param {DOMRect} to */
export function fly(card, from, to) {
  if (to.width) run(card, [offset(from, to), AT_REST], { duration: BRIEF_MS });
}

/**
 * Flip a card face up. One whose face has yet to come from the server only starts to flip.
 * @param {Element} card @param {boolean} faceUp
 */
export const flip = (card, faceUp) =>
  run(card, [{ transform: faceUp ? "scaleX(.1)" : "none" }, { transform: faceUp ? "none" : "scaleX(.8)" }], {
    duration: BRIEF_MS,
  });

/** @param {Element} card */
export const shake = (card) =>
  run(
    card,
    [0, -9, 8, -5, 3, 0].map((x) => ({ translate: `${x}% 0` })),
    { duration: 320, easing: "linear" },
  );

/** @param {Element} element */
export const pop = (element) => run(element, [{ scale: "1.5" }, { scale: "1" }], { duration: BRIEF_MS });

/** @param {Element[][]} columns @param {DOMRect} from */
export function dealOut(columns, from) {
  const cards = columns.flatMap((column, x) =>
    column.map((card, y) => ({ card, to: card.getBoundingClientRect(), x, y })),
  );
  for (const { card, to, x, y } of cards) {
    if (to.width) run(card, [offset(from, to), AT_REST], { duration: 200, delay: (y * 7 + x) * 7, fill: "backwards" });
  }
}

/**
 * Make suits burst from the middle of the screen.
 * @param {HTMLElement} stage
 */
export const celebrate = (stage) => scatter(stage, "confetti", 44, 52, 1500);

/**
 * Make a few suits burst from an element.
 * @param {HTMLElement} stage @param {number} count
 */
export const sparkle = (stage, count) => scatter(stage, "confetti spark", count, 26, 450);

/**
 * End a burst early. A slow phone cannot draw one and a card's move in the same frame.
 * @param {HTMLElement} stage
 */
export function endSparkle(stage) {
  for (const piece of stage.querySelectorAll(".spark")) piece.remove();
}

/**
 * @param {HTMLElement} stage @param {string} className @param {number} count
 * @param {number} farthest In hundredths of the screen's shorter side. @param {number} leastMs
 */
function scatter(stage, className, count, farthest, leastMs) {
  for (let n = 0; n < count && !reducedMotion.matches; n++) {
    const piece = icon(`suit-${"CDHS"[n % 4]}`, `${className} colour-${n % 8}`);
    const [angle, reach] = [Math.random() * 2 * Math.PI, farthest * (0.35 + Math.random() * 0.65)];
    const [x, y] = [Math.cos(angle) * reach, Math.sin(angle) * reach];
    stage.append(piece);
    const frames = [
      { translate: "0 0", scale: ".3" },
      { translate: `${x}vmin ${y}vmin`, scale: "1", opacity: 1, offset: 0.6 },
      { translate: `${x * 1.1}vmin ${y + farthest * 0.3}vmin`, rotate: `${x * 12}deg`, opacity: 0 },
    ];
    const duration = leastMs * (1 + Math.random() * 0.45);
    run(piece, frames, { duration })?.addEventListener("finish", () => piece.remove());
  }
}
