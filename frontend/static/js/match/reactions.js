// Show people's reactions. A reaction lies over the bar, where there is no card, and takes no tap.

/** @import { Reaction, State } from "../game/types.js" */
import { find, make } from "../site/dom.js";
import { fillWithNodes, gettext } from "../site/gettext.js";
import { asName } from "../site/names.js";
import { prefers } from "../site/preferences.js";
import { announce } from "./announce.js";

const SHOWN_MS = 4000;
const bubble = find("#reaction");
let hiding = 0;
let isFromRacer = false;

/** @param {Reaction} reaction @param {State} state */
export function showReaction({ seat, phrase, name: fromNextDoor }, state) {
  const speaker = state.seats.find((each) => each.seat === seat)?.name ?? fromNextDoor ?? undefined;
  const isOwn = seat !== null && seat === state.you;
  const wouldInterrupt = !speaker && isFromRacer && !bubble.hidden;
  const button = document.querySelector(`#phrases [data-phrase="${phrase}"]`);
  if (!button || wouldInterrupt || (prefers("muted") && !isOwn)) return;

  const name = [nameOf(speaker, isOwn)];
  // Translators: who said it, and the phrase.
  const said = fillWithNodes(gettext("%(name)s: %(words)s"), {
    name,
    words: [find(".words", button).textContent ?? ""],
  });
  showInTheBar(find(".emoji", button).textContent ?? "", said);
  isFromRacer = speaker !== undefined;
}

/**
 * Show an emoji and some words over the bar for a few seconds, and have the words read out.
 * @param {string} emoji @param {(Node | string)[]} words
 */
export function showInTheBar(emoji, words) {
  const sentence = make("span", "", ...words);
  bubble.replaceChildren(make("span", "emoji", emoji), sentence);
  bubble.hidden = false;
  announce(sentence.textContent ?? "");
  clearTimeout(hiding);
  hiding = setTimeout(() => {
    bubble.hidden = true;
  }, SHOWN_MS);
}

/** @param {string | undefined} name @param {boolean} isOwn @returns {Node | string} */
function nameOf(name, isOwn) {
  if (isOwn) return gettext("You");
  return name === undefined ? gettext("A spectator") : asName(name);
}
