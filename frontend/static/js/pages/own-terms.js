// This page's one form has a button for each way to play.

import { pressTheNextButtonOnEnter } from "../site/enter.js";

pressTheNextButtonOnEnter();
