// Every sound is a few notes from an oscillator.

import { prefers } from "../site/preferences.js";

const SCALE = [0, 2, 4, 7, 9]; // The scale is pentatonic, so that a run of any length is a tune.
const TUNES = {
  draw: [-12],
  refuse: [-20, -22],
  tick: [0],
  go: [12],
  arrive: [7, 12],
  end: [7, 4, 0],
  clear: [0, 4, 7, 12, 16],
};

/** @type {AudioContext | undefined} */
let audio;

function audioContext() {
  audio ??= new AudioContext();
  return audio;
}

function wake() {
  if (prefers("sound")) audioContext().resume();
}

// A browser lets a page make sound only from a tap or a key onwards.
for (const gesture of ["pointerup", "keydown", "change"]) {
  addEventListener(gesture, wake, { capture: gesture !== "change" });
}

/**
 * Play some notes, each given in semitones from the C above middle C.
 * @param {number[]} semitones
 */
function sound(semitones) {
  if (!prefers("sound")) return;
  const context = audioContext();
  if (context.state !== "running") return;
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
export const chime = (name) => sound(TUNES[name]);

/**
 * Play the note for a card of a run. Each card sounds one step higher than the one before.
 * @param {number} run
 */
export function chimeRun(run) {
  const step = Math.min(run - 1, 14);
  sound([SCALE[step % 5] + 12 * Math.floor(step / 5) - 5]);
}
