// The race that a turn has become has no socket, since nothing in it changes.

import { celebrate } from "../board/animate.js";
import { drawDiagrams } from "../board/diagrams.js";
import { find } from "../site/dom.js";
import { followTurns } from "../site/turns.js";

drawDiagrams();
followTurns();
if (document.querySelector(".verdict.won")) celebrate(find("main"));
