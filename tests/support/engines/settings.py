"""The real settings, with a watcher for faults at the top of each page."""

from golfsite.settings import *  # noqa: F403
from golfsite.settings import MIDDLEWARE

MIDDLEWARE = [*MIDDLEWARE, "tests.support.engines.faults.WatchForFaults"]
