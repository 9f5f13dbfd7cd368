// The race that a turn has become has no socket, since nothing in it changes.

import { celebrate } from "../board/animate.js";
import { drawDiagrams } from "../board/diagrams.js";
import { followTheCompany } from "../site/club.js";
import { find } from "../site/dom.js";
import { followTurns } from "../site/turns.js";

drawDiagrams();
followTurns();
followTheCompany();
if (document.querySelector(".verdict.won")) celebrate(find("main"));
