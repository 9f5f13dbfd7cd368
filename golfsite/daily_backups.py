"""A backup for each day on which the site runs, if the host has named a folder."""

import logging
import subprocess
import sys
import time
from datetime import UTC, datetime
from pathlib import Path

from django.db import Error, connection
from filelock import FileLock

from games.models import Player
from golfsite.data import try_folder

logger = logging.getLogger(__name__)

KEPT = 14
LOOK_SECONDS = 3600


def keep_for_ever(folder: Path) -> None:
    while True:
        try:
            _back_up_today(folder)
        except OSError as error:
            logger.warning("Cannot back up to %s: %s. Set GOLF_BACKUP_DIR to another.", folder, error.strerror)
        except Error as error:
            logger.warning("Cannot back up, since the database is not answering: %s", error)
        time.sleep(LOOK_SECONDS)


def held_in(folder: Path) -> list[Path]:
    """The oldest first."""
    return sorted(folder.glob("golf-daily-????-??-??.zip"))


def _back_up_today(folder: Path) -> None:
    """In a process of its own, so that no move waits for it. It says itself what went wrong."""
    try_folder(folder)
    file = folder / f"golf-daily-{datetime.now(UTC).date()}.zip"
    with FileLock(folder / ".lock"):  # against the other workers
        if not file.exists() and _has_people():
            subprocess.run([sys.executable, "-m", "golfsite", "backup", file], stdout=subprocess.DEVNULL, check=False)
        if file.exists():
            for old in held_in(folder)[:-KEPT]:
                old.unlink()


def _has_people() -> bool:
    """A site that has lost its data must not push the good backups out with empty ones."""
    try:
        return Player.objects.filter(is_bot=False).exists()
    finally:
        connection.close()
