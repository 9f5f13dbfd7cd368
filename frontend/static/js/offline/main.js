// This is the offline table's entry point. The service worker shows this page at any address that cannot be reached.

import { UNDO } from "../game/position.js";
import { Game } from "../game/state.js";
import { cardsLeft } from "../game/words.js";
import { focusDefault } from "../match/focus.js";
import { OwnHand } from "../match/hand.js";
import { isSiteAnswering, wait } from "../site/ask.js";
import { embedded, find, onAct, write, writeOrHide } from "../site/dom.js";
import { gettext } from "../site/gettext.js";
import { localMemory } from "../site/memory.js";
import { holdReloadWhile } from "../site/version.js";
import { keepTheOfflineTable } from "../site/worker.js";
import { KEY, Solitaire } from "./solitaire.js";

const ASK_EVERY_MS = 3000;
const isStandingIn = location.pathname !== "/offline/";
const isForAGame = location.pathname.startsWith("/m/");
let hasMoved = false;

const game = new Game();
const solitaire = new Solitaire(game, embedded("#pack"), localMemory, Math.random());
const hand = new OwnHand(game, embedded("#sentences"), { press() {}, move: moved, remark: draw, keys: { u: undo } });

function draw() {
  hand.render();
  const { overPar } = solitaire;
  write(find("#facts"), cardsLeft(game.me?.left ?? 0));
  find("#give-up").hidden = overPar !== null;
  find("#next-deal").hidden = overPar === null;
  find("#against-par").hidden = overPar === null;
  for (const words of document.querySelectorAll("[data-over]")) {
    words.toggleAttribute("hidden", words.getAttribute("data-over") !== String(overPar));
  }
}

function moved() {
  hasMoved = true;
  solitaire.moved();
  if (game.me?.done) hand.finish();
  draw();
}

function undo() {
  if (game.playing) return hand.tap(UNDO, "finger");
  solitaire.reopen();
  draw();
}

function deal() {
  solitaire.deal();
  draw();
  hand.board.deal();
  focusDefault();
}

/** Say whether the site can be reached. Once it is back, go on to the page that was wanted, unless a hand has begun. */
async function followTheNetwork() {
  const trouble = isForAGame
    ? gettext("No connection. Your own game is kept, and these are other cards.")
    : gettext("No connection to the site");
  let wasOffline = false;
  for (;;) {
    if (!document.hidden) {
      const isOnline = await isSiteAnswering();
      if (isOnline && wasOffline && isStandingIn && !hasMoved) return location.reload();
      wasOffline = !isOnline;
      writeOrHide(find("#network"), isOnline ? "" : trouble);
      find("#online").hidden = !isOnline;
    }
    await wait(ASK_EVERY_MS);
  }
}

onAct({ undo, deal });
addEventListener("storage", ({ key }) => {
  if (key !== KEY) return;
  solitaire.catchUp();
  draw();
});
if (isStandingIn) find("#online").setAttribute("href", location.pathname + location.search);
if (isForAGame) {
  write(find("#online"), gettext("Back to your game"));
  find("#online").classList.add("primary");
}
holdReloadWhile(() => isStandingIn || (game.playing && game.line !== ""));
draw();
focusDefault();
followTheNetwork();
keepTheOfflineTable();
