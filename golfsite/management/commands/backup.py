import glob
import tempfile
from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management import BaseCommand, CommandError

from golfsite.storage import backups, locks
from golfsite.storage.database import require_a_site
from golfsite.storage.lost_data import refuse_lost_data
from golfsite.storage.upgrade_backups import refuse_data_of_a_later_version


class Command(BaseCommand):
    help = "Write all of the site's data, and its secret key, to one file. The site can go on running."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", type=Path, help="such as golf.zip")

    def handle(self, *, file: Path, **options: Any) -> None:
        refuse_lost_data()
        require_a_site()
        refuse_data_of_a_later_version()
        try:
            with locks.one_backup_at_a_time():
                rows = _write_whole(file)
        except OSError as error:
            raise CommandError(f"Cannot write {file}: {error.strerror}.") from error
        self.stdout.write(f"Wrote {rows} rows to {file}. It holds the secret key, so keep it private.")


def _write_whole(file: Path) -> int:
    """Write a backup, which is put in place only once it is whole, and return its number of rows."""
    backups.remove_drafts(file.parent, glob.escape(file.name))
    with tempfile.TemporaryDirectory(prefix=backups.draft_prefix(file.name), dir=file.parent) as folder:
        draft = Path(folder) / "backup"
        rows = backups.write(draft)
        draft.replace(file)
    return rows
