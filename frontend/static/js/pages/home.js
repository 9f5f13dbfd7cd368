// A friend who sits down to wait shows on the home page by itself, and a screen reader is told.

import { find, write } from "../site/dom.js";
import { keepUpToDate } from "../site/refresh.js";

const clubs = find("#clubs");

keepUpToDate(clubs, "/clubs/?part", () => {
  clubs.toggleAttribute("hidden", clubs.childElementCount === 0);
  write(find("#who-waits"), clubs.querySelector(".waiting .headline")?.textContent ?? "");
});
