// The page of a private race is refused until a member has let its visitor in.

import { askFor, wait } from "../site/ask.js";

const EVERY_MS = 2500;

async function waitToBeLetIn() {
  do await wait(EVERY_MS);
  while (document.hidden || (await askFor(location.href)) === null);
  location.reload();
}

waitToBeLetIn();
