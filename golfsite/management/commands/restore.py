import os
from argparse import ArgumentParser
from pathlib import Path
from typing import Any
from zipfile import ZipFile

from django.core.management import BaseCommand, CommandError

from golfsite.config.data_folder import has_a_secret_key, store_secret_key
from golfsite.management.commands.migrate import bring_up_to_date
from golfsite.storage import backups, database
from golfsite.storage.session_signing import fits_the_sessions, was_ignored


class Command(BaseCommand):
    help = "Load a backup into an empty database of either kind, or put a lost secret key back. Stop the site first."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", type=Path, help="what `golfsite backup` wrote")

    def handle(self, *, file: Path, **options: Any) -> None:
        try:
            with backups.open_checked(file) as backup:
                key = backup.read("secret-key").decode()
                given = os.environ.get("GOLF_SECRET_KEY")
                if given and given != key and not was_ignored(given):
                    raise CommandError(
                        "GOLF_SECRET_KEY is not the backup's key, so every guest would lose their games. "
                        f"Unset it, or set it to what `unzip -p {file} secret-key` prints."
                    )
                database.require_database_opens()
                if not database.has_data():
                    outcome = f"Restored {_restore(backup, key)} rows."
                elif has_a_secret_key():
                    raise CommandError("This database has players in it already. Restore into an empty one.")
                else:
                    _restore_only_the_key(key)
                    outcome = "Restored the secret key. The database has players in it, and was left as it is."
        except backups.Unreadable as error:
            raise CommandError(f"Cannot read {file} as a backup: {error}. Nothing has been changed.") from error
        self.stdout.write(outcome)


def _restore_only_the_key(key: str) -> None:
    if not fits_the_sessions(key):
        raise CommandError("This database has players in it already, and the backup's secret key is not theirs.")
    store_secret_key(key)


def _restore(backup: ZipFile, key: str) -> int:
    """Load the backup at the schema that it was taken at, and migrate from there. Return the number of rows."""
    bring_up_to_date("sessions", restoring=True)
    database.note_a_restore_has_begun()
    database.empty_the_games_tables()
    bring_up_to_date("games", backups.schema_of(backup), restoring=True)
    store_secret_key(key)
    rows = backups.load(backup)
    bring_up_to_date(back_up=False, afresh=True)
    return rows
