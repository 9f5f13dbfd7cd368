"""These settings serve a version whose style sheet differs, and which needs no migration."""

from pathlib import Path

from golfsite.settings import *  # noqa: F403
from golfsite.settings import STATICFILES_DIRS

STATICFILES_DIRS = [Path(__file__).parent / "static", *STATICFILES_DIRS]
