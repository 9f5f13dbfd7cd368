"""Keep the backups that are taken before stored data is migrated or replaced. Each is deleted when its time is up."""

import logging
import os
import time
from contextlib import suppress
from datetime import UTC, datetime, timedelta
from pathlib import Path

from django.core.management import CommandError
from django.db import connection
from django.db.migrations.loader import MigrationLoader
from django.db.migrations.recorder import MigrationRecorder

from golfsite.config.data_folder import DATA_DIR, make_writable_folder
from golfsite.storage import backups
from golfsite.storage.database import present_schema

logger = logging.getLogger(__name__)

DAYS_KEPT = 30  # /privacy/ tells players this.
CHECK_EVERY_SECONDS = 3600
# Versions up to this one promised to keep their backups, so those get their days from the upgrade that leaves it.
LAST_SCHEMA_THAT_KEPT_THEM = "0026_seats_with_challenges"
FOLDER = DATA_DIR / "upgrade-backups"
# These begin the files' names. Data that a restore has replaced is never named as a backup to go back to.
UPGRADE, REPLACED = "golf", "replaced"
# While an upgrade is under way, Django's table of migrations has a row with this label and the backup's file name.
# The note is kept with the data so that it is true of that data, wherever that is moved and whatever is restored.
UNFINISHED = "unfinished upgrade"


def take() -> Path:
    """Back the data up as it is now, and note in the database that an upgrade from that backup has begun."""
    try:
        backup = _write(UPGRADE)
    except OSError as error:
        raise CommandError(
            f"Cannot write a backup in {FOLDER}: {error.strerror}. Nothing has been migrated."
        ) from error
    note_the_upgrade_has_finished()
    if present_schema() <= LAST_SCHEMA_THAT_KEPT_THEM:
        _begin_the_life_of(oldest_first())
    MigrationRecorder(connection).record_applied(UNFINISHED, backup.name)
    return backup


def take_before_a_restore() -> Path:
    return _write(REPLACED)


def of_an_unfinished_upgrade() -> Path | None:
    """Return the backup from before an upgrade that migrated part of the way, if there was one and its file is here.

    An upgrade that changed nothing does not count, since the former version may have served the data again since.
    """
    return next((file for file in _noted() if backups.schema_in(file) not in (None, present_schema())), None)


def note_the_upgrade_has_finished() -> None:
    """Forget the upgrade, and begin its backup's life. The upgrade may have been stuck for weeks."""
    _begin_the_life_of(_noted())
    if (recorder := MigrationRecorder(connection)).has_table():
        recorder.migration_qs.filter(app=UNFINISHED).delete()


def oldest_first(prefix: str = UPGRADE) -> list[Path]:
    """List the backups. A file that the admin has put there under another name is none of the site's business."""
    return sorted(FOLDER.glob(f"{prefix}-????-??-??-??????-??????.zip"))


def keep_deleting_expired() -> None:
    """Delete each backup DAYS_KEPT days after its upgrade, since it still holds players who were deleted later."""
    while True:
        for file in (*oldest_first(), *oldest_first(REPLACED)):
            try:
                if time.time() - file.stat().st_mtime > timedelta(days=DAYS_KEPT).total_seconds():
                    file.unlink()
            except FileNotFoundError:
                continue  # Another worker was quicker.
            except OSError as error:
                logger.warning("Cannot delete the expired backup %s: %s.", file, error.strerror)
        time.sleep(CHECK_EVERY_SECONDS)


def refuse_data_of_a_later_version() -> None:
    """Stop if the database has had a migration that this version does not know, and name the backup to go back to."""
    loader = MigrationLoader(connection)
    applied = [(app, name) for app, name in loader.applied_migrations if app in loader.migrated_apps]
    if all(migration in loader.disk_migrations for migration in applied):
        return
    restorable = [file for file in oldest_first() if ("games", backups.schema_in(file)) in loader.disk_migrations]
    backup = restorable[-1] if restorable else f"a backup from before that upgrade (there is none in {FOLDER})"
    raise CommandError(
        f"A later version of Golf has migrated this data. Run that version, or go back to {backup} "
        "with `golfsite restore`: see “Going back” in docs/hosting/upgrading.md."
    )


def _write(prefix: str) -> Path:
    """Write a backup, unless the latest is just the same, as it is when a service manager retries a failing upgrade."""
    make_writable_folder(FOLDER)
    draft = FOLDER / "draft"  # A draft that a killed process left is written over.
    try:
        backups.write(draft)
        for latest in oldest_first(prefix)[-1:]:
            if _checksums(latest) == _checksums(draft):
                os.utime(latest)
                return latest
        backup = draft.rename(FOLDER / f"{prefix}-{datetime.now(UTC):%Y-%m-%d-%H%M%S-%f}.zip")
    finally:
        draft.unlink(missing_ok=True)
    _flush_the_folder()
    return backup


def _flush_the_folder() -> None:
    """Make sure that a power cut cannot keep the migrations and lose the backup's name."""
    descriptor = os.open(FOLDER, os.O_RDONLY)
    try:
        os.fsync(descriptor)
    finally:
        os.close(descriptor)


def _begin_the_life_of(files: list[Path]) -> None:
    for file in files:
        with suppress(OSError):
            os.utime(file)


def _noted() -> list[Path]:
    return [FOLDER / name for label, name in MigrationRecorder(connection).applied_migrations() if label == UNFINISHED]


def _checksums(file: Path) -> dict[str, int] | None:
    """Return the checksum of each part of a backup, or None if the file is damaged."""
    with suppress(backups.Unreadable), backups.open_checked(file) as backup:
        return {part.filename: part.CRC for part in backup.infolist()}
    return None
