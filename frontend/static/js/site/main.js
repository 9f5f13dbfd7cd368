// What every page does.

import { findDialog, onAct } from "./dom.js";
import { offerPreferences } from "./preferences.js";
import { offerSharing } from "./share.js";

offerPreferences();
offerSharing();
onAct({ open: (button) => findDialog(`#${button.dataset.dialog}`).showModal() });

// A click on the backdrop has the dialog itself as its target, since its content fills it.
document.addEventListener("click", ({ target }) => target instanceof HTMLDialogElement && target.close());
