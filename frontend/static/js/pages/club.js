// A club's page shows who else is here.

import { followTheCompany } from "../site/club.js";

followTheCompany();
