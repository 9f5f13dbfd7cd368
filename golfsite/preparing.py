"""What has to be done before the site can serve."""

from django.core.management import CommandError, call_command
from django.db import OperationalError, connection
from filelock import FileLock

from golfsite.data import DATA_DIR


def prepare() -> None:
    with FileLock(DATA_DIR / "start.lock"):
        try:
            call_command("migrate", verbosity=0, interactive=False)
        except OperationalError as error:
            raise CommandError(f"Cannot open the database: {error}") from error
        call_command("collectstatic", verbosity=0, interactive=False)
    connection.close()
