// What is worth telling about the others, by comparing the seats with how they were.

/** @import { Seat, State } from "../game/types.js" */
import { signed } from "../game/words.js";
import { announce } from "./announce.js";
import { chime } from "./sound.js";

const MILESTONE = 10; // a rival is mentioned as they pass 30, 20 and 10 cards left
const title = document.title;

/** @type {Seat[] | undefined} */
let known;

/** @param {State} state */
export function tellOfRivals(state) {
  for (const seat of known ? state.seats : []) {
    if (seat.seat === state.you) continue;
    const was = known?.find((each) => each.seat === seat.seat);
    if (!was) {
      announce(`${seat.name} has joined.`);
      attract(`${seat.name} is here`);
    } else if (state.phase === "lobby" && seat.ready && !was.ready) {
      announce(`${seat.name} is ready.`);
    } else if (seat.score !== null && !was.done) {
      announce(`${seat.name} has finished with ${signed(seat.score)}.`);
    } else if (Math.ceil(seat.left / MILESTONE) < Math.ceil(was.left / MILESTONE) && known?.length === 2) {
      announce(`${seat.name} has ${seat.left} left.`);
    }
  }
  known = state.seats.map((seat) => ({ ...seat }));
}

/** @param {string} news For a player whose eyes are on another tab. */
export function attract(news) {
  chime("arrive");
  if (document.hidden) document.title = `${news} · Golf`;
}

document.addEventListener("visibilitychange", () => (document.title = title));
