"""What has to be done before the site can serve."""

from typing import Any

from django.core.management import CommandError, call_command
from django.db import OperationalError, connection
from filelock import FileLock

from games.matches.locks import migrating
from golfsite.data import DATA_DIR
from golfsite.rekeying import carry_sessions_over


def try_database() -> None:
    """Past the pool, which would only say that it got no connection."""
    driver: Any = connection.Database  # type: ignore[attr-defined]
    try:
        driver.connect(**connection.get_connection_params()).close()
    except driver.Error as error:
        cause = str(error).splitlines()[0].rpartition("failed: ")[2]
        raise CommandError(
            f"Cannot open the database: {cause}. Start or create it, or correct DATABASE_URL."
        ) from error


def migrate(*target: str) -> None:
    try_database()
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
