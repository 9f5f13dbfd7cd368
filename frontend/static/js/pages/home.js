// Whoever is waiting or racing shows on the home page by itself, and a screen reader is told of one who waits.

import { drawDiagrams } from "../board/diagrams.js";
import { find, write } from "../site/dom.js";
import { keepUpToDate } from "../site/refresh.js";

drawDiagrams();
keepUpToDate("/?part", () => {
  drawDiagrams();
  write(find("#who-waits"), document.querySelector(".waiting .headline")?.textContent ?? "");
});
