// The list of live matches keeps itself up to date.

import { drawDiagrams } from "../board/diagrams.js";
import { find, writeOrHide } from "../site/dom.js";
import { gettext } from "../site/gettext.js";
import { rankThePreviews } from "../site/previews.js";
import { keepUpToDate } from "../site/refresh.js";

drawDiagrams();
rankThePreviews();
keepUpToDate("/watch/?part", (isAnswering) => {
  drawDiagrams();
  rankThePreviews();
  writeOrHide(find("#trouble"), isAnswering ? "" : gettext("The site is not answering, so this list is out of date."));
});
