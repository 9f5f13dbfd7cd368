// The list of live matches keeps itself up to date.

import { find, tell } from "../site/dom.js";
import { gettext } from "../site/gettext.js";
import { keepUpToDate } from "../site/refresh.js";

keepUpToDate(find("#lists"), "?part", (isAnswering) => {
  tell(find("#trouble"), isAnswering ? "" : gettext("The site is not answering, so this list is out of date."));
});
