"""The entry point of `golfsite` and of `manage.py`."""

import os
import sys

from django.core.management import execute_from_command_line

WRITE_NOTHING = {"deal", "solve", "help", "--help", "-h", "version", "--version"}


def main() -> None:
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "golfsite.settings")
    if sys.argv[1:2] == ["demo"]:  # It must never touch the real site's data.
        os.environ |= {"GOLF_DEMO": "on", "DATABASE_URL": "", "REDIS_URL": ""}

    from golfsite.data import DATA_DIR

    if sys.argv[1:] and sys.argv[1] not in WRITE_NOTHING:
        try:
            DATA_DIR.mkdir(mode=0o700, parents=True, exist_ok=True)
        except OSError as error:
            sys.exit(f"Cannot use {DATA_DIR} as the data folder: {error.strerror}. Set GOLF_DATA_DIR to another.")
    execute_from_command_line(sys.argv)
