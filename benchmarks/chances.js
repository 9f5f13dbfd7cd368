// The page's own chances of winning, for the races that come as JSON on the standard input.

import { readFileSync } from "node:fs";
import { chances } from "../frontend/static/js/game/chances.js";

console.log(JSON.stringify(JSON.parse(readFileSync(0, "utf8")).map(chances)));
