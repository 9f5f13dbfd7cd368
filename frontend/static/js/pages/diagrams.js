// This is the entry point of a page whose only script is its diagrams.

import { drawDiagrams } from "../board/diagrams.js";

drawDiagrams();
