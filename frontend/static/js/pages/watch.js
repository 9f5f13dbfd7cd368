// The list of live matches keeps itself up to date.

import { drawDiagrams } from "../board/diagrams.js";
import { find, writeOrHide } from "../site/dom.js";
import { gettext } from "../site/gettext.js";
import { followTheLists } from "../site/lists.js";
import { rankThePreviews } from "../site/previews.js";

drawDiagrams();
rankThePreviews();
followTheLists("watch", "/watch/?part", (isAnswering) => {
  drawDiagrams();
  rankThePreviews();
  writeOrHide(find("#trouble"), isAnswering ? "" : gettext("The site is not answering, so this list is out of date."));
});
