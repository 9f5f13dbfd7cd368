"""What has to be done before the site can serve."""

from django.core.management import CommandError, call_command
from django.db import OperationalError, connection
from filelock import FileLock

from games.matches.locks import migrating
from golfsite.data import DATA_DIR
from golfsite.rekeying import carry_sessions_over


def migrate(*target: str) -> None:
    try:
        with FileLock(DATA_DIR / "start.lock"), migrating():
            call_command("migrate", *target, verbosity=0, interactive=False)
    except OperationalError as error:
        raise CommandError(f"Cannot open the database: {error}") from error


def prepare() -> None:
    migrate()
    with FileLock(DATA_DIR / "start.lock"):
        carry_sessions_over()
        call_command("collectstatic", verbosity=0, interactive=False)
    connection.close()
