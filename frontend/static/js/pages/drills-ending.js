// A set of drills has ended, and an answer to one of them may still be waiting to be sent.

import { sendKeptAnswers } from "../site/drill-answers.js";

sendKeptAnswers();
