import assert from "node:assert/strict";
import test from "node:test";

import { captionAt } from "../../frontend/static/js/replay/caption.js";

const ann = { name: "Ann", head_start: 0 };
const bob = { name: "Bob", head_start: 0 };
const totals = [
  [35, 35],
  [35, 29],
  [30, 29],
  [29, 29],
  [26, 29],
  [20, 29],
];
const moments = totals.map((each, step) => ({ totals: each, at: 2500 * step }));
const captions = (hands, points) => moments.map((_, step) => captionAt(hands, moments, points, step));

test("a turning point gives way to how the race stands, so that the lanes do not contradict it for long", () => {
  assert.deepEqual(captions([ann, bob], [{ step: 1, hand: 1, words: "Bob takes the lead." }]), [
    "Each mark is a turning point.",
    "Bob takes the lead.",
    "Bob takes the lead.",
    "Too close to call.",
    "Ann is 3 cards ahead.",
    "",
  ]);
});

test("a lead that counts a head start says so", () => {
  assert.equal(captions([ann, { ...bob, head_start: 4 }], [])[1], "In all, Bob leads by 6.");
});

test("one who is ahead only draw for draw is not said to take the lead", () => {
  const point = { step: 2, hand: 0, words: "Ann takes the lead.", if_behind: "Draw for draw, Ann is ahead here." };
  assert.deepEqual(captions([ann, bob], [point]).slice(2, 4), [point.if_behind, point.if_behind]);
});
