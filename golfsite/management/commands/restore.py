import os
from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management import BaseCommand, CommandError

from games.models import Match, Player
from golfsite.config.data_folder import store_secret_key
from golfsite.storage import backups
from golfsite.storage.database import migrate
from golfsite.storage.session_signing import was_ignored


class Command(BaseCommand):
    help = "Load a backup into an empty database of either kind. Stop the site first."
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
                migrate()
                if Player.objects.exists() or Match.objects.exists():
                    raise CommandError("This database has players in it already. Restore into an empty one.")
                store_secret_key(key)
                rows = backups.read(backup)
        except backups.Unreadable as error:
            raise CommandError(f"Cannot read {file} as a backup: {error}. Nothing has been changed.") from error
        self.stdout.write(f"Restored {rows} rows.")
