import assert from "node:assert/strict";
import test from "node:test";

import { Camera } from "../../frontend/static/js/game/camera.js";

/**
 * Return the seat that is shown at each second, as a digit. Each second has the seats' strengths.
 * @param {number[][]} seconds @param {(seat: number, second: number) => boolean} [isDone]
 */
function shots(seconds, isDone = () => false) {
  const camera = new Camera();
  const shown = seconds.map((strengths, second) => {
    const contenders = strengths.map((strength, seat) => ({ seat, strength, done: isDone(seat, second) }));
    return camera.follow(contenders, 1000 * second);
  });
  return shown.join("");
}

/** @param {number} seconds @param {number[]} strengths @returns {number[][]} */
const lasting = (seconds, strengths) => Array(seconds).fill(strengths);

test("close rivals who keep passing each other never move the camera", () => {
  const seesaw = [...lasting(5, [0.5, 0]), ...lasting(5, [0, 0.5])];
  assert.equal(shots([...seesaw, ...seesaw, ...seesaw]), "0".repeat(30));
});

test("a slim lead that lasts gets the camera", () => {
  assert.equal(shots([[0.1, 0], ...lasting(9, [0, 0.1])]), "0000000011");
});

test("a clear lead gets it at once, but every board is up for four seconds", () => {
  assert.equal(shots([...lasting(5, [1, 0]), [0, 1], ...lasting(5, [1, 0])]), "00000111100");
});

test("a leader who finishes is seen to, and then the best of the chase is shown", () => {
  const shown = shots(lasting(10, [9, 1, 2]), (seat, second) => seat === 0 && second >= 5);
  assert.equal(shown, "0000000022");
});

test("one who arrives late is not shown a hand that has ended", () => {
  assert.equal(
    shots([[9, 1]], (seat) => seat === 0),
    "1",
  );
});
