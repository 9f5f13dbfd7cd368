// Animations only ever trail the state: every element is already where it belongs, and nothing waits for one to end.

import { icon, make } from "../site/dom.js";
import { cardElement } from "./card.js";

const EASE = "cubic-bezier(.2, .7, .3, 1)";
// A move's animation is over before a quick player's next tap, which on a slow phone would wait for its frames.
const BRIEF_MS = 130;
const CONFETTI = 40;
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

/** @param {Element} card @param {{x: number, y: number}} from How far it was from its place. */
export const glideBack = (card, { x, y }) =>
  run(card, [{ translate: `${x}px ${y}px` }, { translate: "0 0" }], { duration: BRIEF_MS });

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
 * Throw confetti over the screen, and these cards with it, out of the box `from`. One celebration is enough at a time.
 * @param {HTMLElement} stage @param {{cards: string[], from: DOMRect}} [thrown]
 */
export function celebrate(stage, thrown) {
  if (reducedMotion.matches || document.querySelector(".celebration")) return;
  const layer = stage.appendChild(make("div", "celebration"));
  const flights = Array.from({ length: CONFETTI }, (_, n) => {
    const piece = layer.appendChild(make("span", `confetti colour-${n % 8}`));
    const side = n % 2;
    const across = innerWidth * (side ? -1 : 1) * between(0.1, 0.9);
    return toss(piece, { x: side * innerWidth, y: 0.7 * innerHeight }, across, n * 6);
  });
  thrown?.cards.forEach((card, n) => {
    const across = (innerWidth * (n + 0.5)) / thrown.cards.length - thrown.from.x - thrown.from.width / 2;
    flights.push(toss(layer.appendChild(cardElement(card)), thrown.from, across, n * 35));
  });
  Promise.allSettled(flights.map((flight) => flight.finished)).then(() => layer.remove());
}

/** @param {number} least @param {number} most */
const between = (least, most) => least + Math.random() * (most - least);

/**
 * Toss a piece up from a spot, and let it fall out of the screen. Going across and going up are two properties, so that
 * each has its own easing and the path is an arc.
 * @param {Element} piece @param {{x: number, y: number}} from @param {number} across @param {number} delay
 */
function toss(piece, { x, y }, across, delay) {
  /** @type {KeyframeAnimationOptions} */
  const timing = { duration: between(1200, 1600), delay, fill: "forwards" };
  const spin = `translateX(${x + across}px) rotate(${between(-540, 540)}deg)`;
  piece.animate({ transform: [`translateX(${x}px) rotate(0deg)`, spin] }, { ...timing, easing: "ease-out" });
  const heights = [
    { translate: `0 ${y}px`, opacity: 1, easing: "cubic-bezier(.2, .6, .4, 1)" },
    { translate: `0 ${y * between(0, 0.55)}px`, offset: 0.4, easing: "cubic-bezier(.5, 0, .8, .5)" },
    { translate: `0 ${1.1 * innerHeight}px`, opacity: 1 },
  ];
  return piece.animate(heights, timing);
}

/**
 * Make a few suits burst from an element.
 * @param {HTMLElement} stage @param {number} count
 */
export function sparkle(stage, count) {
  for (let n = 0; n < count && !reducedMotion.matches; n++) {
    const piece = stage.appendChild(icon(`suit-${"CDHS"[n % 4]}`, `spark colour-${n % 8}`));
    const [angle, reach] = [between(0, 2 * Math.PI), between(9, 26)];
    const [x, y] = [Math.cos(angle) * reach, Math.sin(angle) * reach];
    const frames = [
      { translate: "0 0", scale: ".3" },
      { translate: `${x}vmin ${y}vmin`, scale: "1", opacity: 1, offset: 0.6 },
      { translate: `${x * 1.1}vmin ${y + 8}vmin`, rotate: `${x * 12}deg`, opacity: 0 },
    ];
    run(piece, frames, { duration: between(450, 650) })?.addEventListener("finish", () => piece.remove());
  }
}

/**
 * End a burst early. A slow phone cannot draw one and a card's move in the same frame.
 * @param {HTMLElement} stage
 */
export function endSparkle(stage) {
  for (const piece of stage.querySelectorAll(".spark")) piece.remove();
}
