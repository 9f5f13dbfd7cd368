// The list of friends and a club's page keep themselves up to date, and a club's page shows who else is here.

import { followTheCompany } from "../site/club.js";
import { followTheLists } from "../site/lists.js";

followTheCompany();
// The home page's socket tells of every change in one of the viewer's clubs.
followTheLists("home", document.querySelector("main")?.dataset.address ?? "", () => {});
