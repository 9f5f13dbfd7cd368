// Show a race to a spectator, or to a racer whose own hand has ended.

/** @import { Racer } from "../board/field.js" */
/** @import { Game } from "../game/state.js" */
/** @import { Seat, State } from "../game/types.js" */
/** @import { Sentences } from "../game/words.js" */
import { Gallery } from "../board/gallery.js";
import { Camera } from "../game/camera.js";
import { totalAsItStands } from "../game/standings.js";
import { CLEAR_LEAD, CLEAR_LEAD_CARDS } from "../game/ticker.js";
import { signed } from "../game/words.js";
import { embedded, find, write } from "../site/dom.js";
import { showBoard } from "./rivals.js";

/** @type {Sentences} */
const { endings } = embedded("#sentences");
const gallery = new Gallery(() => dispatchEvent(new Event("choice")));
let camera = new Camera();
let handNumber = 0;

/**
 * Show the boards of `state`, which is the state as it is shown, and return the seat that is followed.
 * @param {Game} game @param {State} state @param {(Seat & Racer)[]} racers @param {number} now
 */
export function renderGallery(game, state, racers, now) {
  if (game.handNumber !== handNumber) camera = new Camera();
  handNumber = game.handNumber;
  const contenders = racers.map((racer) => ({ seat: racer.seat, done: racer.done, strength: strength(state, racer) }));
  const { frames, followed } = gallery.show(racers, camera.follow(contenders, now));
  racers.forEach((racer, index) => showBoard(frames[index], game, racer));
  renderOwnScore(game.me);
  return followed;
}

/**
 * Say how well a racer stands, in the ticker's clear leads: by their chance if that is shown, or else by their figures.
 * @param {State} state @param {Seat & Racer} racer
 */
function strength(state, racer) {
  if (racer.percent === undefined) return -totalAsItStands(state, racer) / CLEAR_LEAD_CARDS;
  return racer.percent / 100 / CLEAR_LEAD;
}

/** @param {Seat | undefined} me */
function renderOwnScore(me) {
  const score = find("#own-score");
  write(score, signed(me?.score ?? 0));
  score.classList.toggle("ringed", me?.left === 0);
  write(find("#verdict"), me?.ending ? endings[me.ending] : "");
  find("#after").hidden = !me?.done;
}
