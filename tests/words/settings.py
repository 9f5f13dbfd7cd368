"""The real settings, with the pseudo-language as the only one."""

import os

from golfsite.settings import *  # noqa: F403

LANGUAGE_CODE = os.environ["PSEUDO_LANGUAGE"]
LANGUAGES = [(LANGUAGE_CODE, "Pseudo")]
LOCALE_PATHS = [os.environ["PSEUDO_LOCALE_PATH"]]
