"""What has to be done before the site can serve."""

from pathlib import Path
from typing import Any

from django.core.management import CommandError, call_command
from django.db import DatabaseError, OperationalError, connection
from filelock import FileLock

from games.models.locks import migrating
from golfsite.config.data_folder import DATA_DIR
from golfsite.storage.session_signing import sign_sessions_with_new_key


def require_database_opens() -> None:
    """Past the pool, which would only say that it got no connection."""
    driver: Any = connection.Database  # type: ignore[attr-defined]
    try:
        driver.connect(**connection.get_connection_params()).close()
        connection.introspection.table_names()
    except (driver.Error, DatabaseError) as error:
        cause = str(error).splitlines()[0].rpartition("failed: ")[2]
        cure = "If it is damaged, move it aside and restore a backup"
        if connection.vendor == "postgresql":
            cure = "Start or create it, or correct DATABASE_URL"
        raise CommandError(f"Cannot open the database {connection.settings_dict['NAME']}: {cause}. {cure}.") from error


def require_a_site() -> None:
    """For a command that is about a site that has run. It makes no database."""
    is_missing = connection.vendor == "sqlite" and not Path(connection.settings_dict["NAME"]).exists()
    if not is_missing:
        require_database_opens()
    if is_missing or "games_match" not in connection.introspection.table_names():
        raise CommandError("This database has no site in it. Are GOLF_DATA_DIR and DATABASE_URL as when it runs?")


def migrate(*target: str) -> None:
    require_database_opens()
    try:
        with FileLock(DATA_DIR / "start.lock"), migrating():
            call_command("migrate", *target, verbosity=0, interactive=False)
    except OperationalError as error:
        raise CommandError(f"Cannot open the database: {error}") from error


def prepare() -> None:
    migrate()
    with FileLock(DATA_DIR / "start.lock"):
        sign_sessions_with_new_key()
        call_command("collectstatic", verbosity=0, interactive=False)
    connection.close()
