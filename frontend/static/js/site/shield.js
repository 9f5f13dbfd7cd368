// A second tap never reaches what has just come under the finger: a dialog, the next row of a list, a new page.
//
// For a moment after a tap, an invisible shield lies on that spot. It comes back whenever the control beneath it
// changes, until the finger has had time to move on. A control that is meant to be tapped fast has `data-repeats`.

import { make, topLayer } from "./dom.js";
import { forget, recall, remember } from "./memory.js";
import { prefers } from "./preferences.js";

const SHIELD_MS = { usual: 800, steady: 1400 };
const WATCH_MS = 3000; // A slow answer can move things this long after the tap.
const CONTROLS = "a, button, summary, label, input, select, dialog";
const TAPPED = "a, button, summary, label.tick";
const KEY = "last tap";

const shield = make("div", "shield");
const changes = new MutationObserver(raiseIfChanged);
let tap = { x: 0, y: 0, at: 0 };
let press = tap;
/** @type {Element | null} */
let beneath = null;
let lowering = 0;

function controlBeneath() {
  const top = document.elementsFromPoint(tap.x, tap.y).find((element) => element !== shield);
  return top?.closest(CONTROLS) ?? null;
}

function raise() {
  shield.style.left = `${tap.x}px`;
  shield.style.top = `${tap.y}px`;
  topLayer().append(shield);
  clearTimeout(lowering);
  lowering = setTimeout(() => shield.remove(), prefers("steady") ? SHIELD_MS.steady : SHIELD_MS.usual);
}

function raiseIfChanged() {
  if (Date.now() - tap.at > WATCH_MS) return changes.disconnect();
  const control = controlBeneath();
  const isLeftBehind = shield.isConnected && shield.parentElement !== topLayer();
  if (isLeftBehind || (control && control !== beneath)) raise();
  beneath = control;
}

const watch = () => changes.observe(document.body, { subtree: true, childList: true, attributes: true });

/** @param {MouseEvent} event */
function onClick(event) {
  const { target, clientX, clientY } = event;
  if (target === shield) return event.stopPropagation();
  // A key or a screen reader clicks with no finger, and the board tells a bounce from quick play by itself.
  if (event.detail === 0 || !(target instanceof Element) || target.closest("[data-move]")) return;
  const isBackdrop = target instanceof HTMLDialogElement;
  const control = isBackdrop ? target : target.closest(TAPPED);
  if (!control) return;
  tap = { x: clientX, y: clientY, at: Date.now() };
  beneath = controlBeneath();
  if (!control.hasAttribute("data-repeats")) raise();
  watch();
}

/** Cover the spot of the last press on the cards, since buttons have just come where they were. */
function shieldTheLastPress() {
  if (Date.now() - press.at > WATCH_MS) return;
  tap = press;
  beneath = controlBeneath();
  raise();
}

/** @param {PointerEvent} event */
function onPress({ clientX, clientY }) {
  press = { x: clientX, y: clientY, at: Date.now() };
}

export function shieldTaps() {
  document.addEventListener("pointerdown", onPress, { capture: true, passive: true });
  addEventListener("result", shieldTheLastPress); // The match page's script says so when a result rises.
  document.addEventListener("click", onClick, { capture: true });
  // A press on the shield must not take the focus away.
  shield.addEventListener("mousedown", (event) => event.preventDefault());
  addEventListener("pagehide", () => remember("sessionStorage", KEY, JSON.stringify(tap)));
  tap = JSON.parse(recall("sessionStorage", KEY) ?? "null") ?? tap;
  forget("sessionStorage", KEY);
  watch();
  raiseIfChanged();
}
