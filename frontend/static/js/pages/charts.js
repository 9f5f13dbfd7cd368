// This is the entry point of a page whose only script is its charts.

import { makeChartsReadable } from "../site/charts.js";

makeChartsReadable();
