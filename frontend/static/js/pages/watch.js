// The list of live matches keeps itself up to date.

import { drawDiagrams } from "../board/diagrams.js";
import { find, writeOrHide } from "../site/dom.js";
import { gettext } from "../site/gettext.js";
import { followTheLists } from "../site/lists.js";
import { rankThePreviews } from "../site/previews.js";

/** Show a friend's public race only once. The public list is the same for everyone, and so has it too. */
function hideRepeats() {
  const seen = new Set();
  for (const tile of document.querySelectorAll(".live")) {
    tile.toggleAttribute("hidden", seen.has(tile.getAttribute("href")));
    seen.add(tile.getAttribute("href"));
  }
}

function draw() {
  hideRepeats();
  drawDiagrams();
  rankThePreviews();
}

draw();
followTheLists("watch", "/watch/?part", (isAnswering) => {
  draw();
  writeOrHide(find("#trouble"), isAnswering ? "" : gettext("The site is not answering, so this list is out of date."));
});
