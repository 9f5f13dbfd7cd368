"""These are the real site's settings, but for what keeps the two sites apart or makes a restart quick."""

from pathlib import Path

from golfsite.config.data_folder import DATA_DIR
from golfsite.settings import *  # noqa: F403
from golfsite.settings import FRONTEND, TEMPLATES

# Cookies ignore the port, and this site must not sign anyone out of the real one, or change its language.
SESSION_COOKIE_NAME = "dev_sessionid"
LANGUAGE_COOKIE_NAME = "dev_language"
LOCALE_PATHS = [DATA_DIR / "locale"]  # The .po files are compiled into this at each start.
STORAGES = {"staticfiles": {"BACKEND": "dev.storage.UncompressedStorage"}}
ROOT_URLCONF = "dev.urls"
TEMPLATES[0]["DIRS"] = [FRONTEND / "templates", Path(__file__).parent / "templates"]
