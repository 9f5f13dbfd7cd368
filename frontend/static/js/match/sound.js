// Every sound is a few notes from an oscillator, and the big moments can be felt too.

import { reducedMotion } from "../board/animate.js";
import { onAct } from "../site/dom.js";
import { prefers, setPreference } from "../site/preferences.js";

const STALE_MS = 1000; // A sound that has had to wait this long for the browser is no longer news.
const SCALE = [0, 2, 4, 7, 9]; // The scale is pentatonic, so that a run of any length is a tune.
const TUNES = {
  draw: [-12],
  refuse: [-20, -22],
  tick: [0],
  go: [12],
  arrive: [7, 12],
  end: [7, 4, 0],
  burst: [12, 16, 19, 24],
  clear: [0, 4, 7, 12, 16, 19, 24],
  podium: [-5, -5, -5, 0, 0, 4, 4, 7, 4, 7, 12, 12, 16, 19, 24],
};
/** @type {Partial<Record<keyof TUNES, number[]>>} The milliseconds of each buzz, and of each pause between two. */
const BUZZES = { refuse: [30], go: [60], arrive: [40, 60, 40], burst: [25, 40, 25], clear: [60, 50, 60, 50, 160] };

// A room full of phones would drown the organiser, so an entrant's sound is off until they switch it on.
const isEntrant = document.body.hasAttribute("data-tournament");
const isOn = () => !prefers("silent") && (!isEntrant || prefers("tournament-sound"));

function showTheSwitch() {
  document.querySelector("#sound")?.setAttribute("aria-pressed", String(isOn()));
}

onAct({
  sound() {
    const isWanted = !isOn();
    if (isEntrant) setPreference("tournament-sound", isWanted);
    if (isWanted || !isEntrant) setPreference("silent", !isWanted);
    wake();
  },
});
addEventListener("preferences", showTheSwitch);
showTheSwitch();

/** @type {AudioContext | undefined} */
let audio;

function audioContext() {
  audio ??= new AudioContext();
  return audio;
}

let isTouched = false;

function wake() {
  isTouched = true;
  if (isOn() && audio?.state !== "running") audioContext().resume();
}

// Some browsers let a page make sound only from a tap or a key onwards.
for (const gesture of ["pointerup", "keydown", "change"]) {
  addEventListener(gesture, wake, { capture: gesture !== "change" });
}

/**
 * Play some notes, each given in semitones from the C above middle C. A page that has not been touched tries too, since
 * a browser may count a click on the page before it.
 * @param {number[]} semitones
 */
async function sound(semitones) {
  if (!isOn()) return;
  const [context, askedAt] = [audioContext(), performance.now()];
  if (context.state !== "running") await context.resume().catch(() => {});
  if (context.state !== "running" || performance.now() - askedAt > STALE_MS) return;
  semitones.forEach((semitone, index) => {
    const start = context.currentTime + index * 0.11;
    const note = new OscillatorNode(context, { type: "triangle", frequency: 523.25 * 2 ** (semitone / 12) });
    const volume = new GainNode(context, { gain: 0 });
    volume.gain.setValueAtTime(0.16, start).exponentialRampToValueAtTime(0.001, start + 0.2);
    note.connect(volume).connect(context.destination);
    note.start(start);
    note.stop(start + 0.2);
  });
}

/** @param {keyof TUNES} name */
export function chime(name) {
  sound(TUNES[name]);
  const buzz = BUZZES[name];
  // A browser refuses to vibrate, with an error in its console, before the page has been touched.
  // eslint-disable-next-line oldest-browser/javascript -- an iPhone has no vibration, and goes without
  if (buzz && isOn() && isTouched && !reducedMotion.matches) navigator.vibrate?.(buzz);
}

/**
 * Play the note for a card of a run. Each card sounds one step higher than the one before.
 * @param {number} run
 */
export function chimeRun(run) {
  const step = Math.min(run - 1, 14);
  sound([SCALE[step % 5] + 12 * Math.floor(step / 5) - 5]);
}
