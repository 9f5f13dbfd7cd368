// Whoever is waiting or racing shows on the home page by itself, and a screen reader is told of one who waits.

import { drawDiagrams } from "../board/diagrams.js";
import { find, write } from "../site/dom.js";
import { pressTheNextButtonOnEnter } from "../site/enter.js";
import { followTheLists } from "../site/lists.js";

drawDiagrams();
pressTheNextButtonOnEnter();
followTheLists("home", "/?part", () => {
  drawDiagrams();
  write(find("#who-waits"), document.querySelector(".waiting .headline")?.textContent?.trim() ?? "");
});
