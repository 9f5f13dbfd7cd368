// A set of drills has ended, and an answer to one of them may still be waiting to be sent.

import { celebrate } from "../board/animate.js";
import { sendKeptAnswers } from "../site/drill-answers.js";
import { withTheSet } from "../site/drill-tally.js";

if (withTheSet((set) => set.places.every((place) => place?.isRight))) celebrate(document.body);
sendKeptAnswers();
