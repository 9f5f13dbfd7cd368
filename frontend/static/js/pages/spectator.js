// A spectator can ask for the deal that they are watching. They are dealt it once they have seen who won.

import { onAct } from "../site/dom.js";

const LAST_LOOK_MS = 3000;

function playIfAsked() {
  const form = document.querySelector("#play-this-deal");
  if (form instanceof HTMLFormElement && document.querySelector('#play-next[aria-pressed="true"]')) form.submit();
}

onAct({
  playNext: (button) => button.setAttribute("aria-pressed", String(button.getAttribute("aria-pressed") !== "true")),
});
addEventListener("result", () => setTimeout(playIfAsked, LAST_LOOK_MS));
