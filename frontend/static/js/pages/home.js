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

// While a first visitor looks at the page, the table's files are fetched into the cache. Safari has no `prefetch`.
addEventListener("load", () => {
  for (const path of document.querySelector("[data-leads-to]")?.getAttribute("data-leads-to")?.split(" ") ?? []) {
    fetch(path)
      .then((file) => file.blob())
      .catch(() => {}); // The table will then ask for the file itself.
  }
});
