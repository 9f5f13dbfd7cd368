from golfsite.settings import *  # noqa: F403

MIGRATION_MODULES = {"games": "tests.support.later_version.migrations"}
