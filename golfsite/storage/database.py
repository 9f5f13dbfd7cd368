"""Find out whether the database opens, and what it holds, without changing it or assuming its schema."""

from pathlib import Path
from typing import Any

from django.core.management import CommandError
from django.db import DatabaseError, connection
from django.db.migrations.recorder import MigrationRecorder


def require_database_opens() -> None:
    """Connect without the pool, which would only say that it got no connection, and not why."""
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
    """Refuse a command that needs a site that has run if there is none. No database is made."""
    is_missing = connection.vendor == "sqlite" and not Path(connection.settings_dict["NAME"]).exists()
    if not is_missing:
        require_database_opens()
    if is_missing or "games_match" not in connection.introspection.table_names():
        raise CommandError("This database has no site in it. Are GOLF_DATA_DIR and DATABASE_URL as when it runs?")


def has_data() -> bool:
    """Say whether the database has a player or a match. It uses no model, since the schema may be any version's."""
    tables = {"games_player", "games_match"} & set(connection.introspection.table_names())
    return any(map(_has_a_row, tables))


def present_schema() -> str:
    """Return the name of the latest migration that the game's tables have had."""
    return max(name for app, name in MigrationRecorder(connection).applied_migrations() if app == "games")


def _has_a_row(table: str) -> bool:
    with connection.cursor() as cursor:
        cursor.execute(f"SELECT 1 FROM {table} LIMIT 1")
        return cursor.fetchone() is not None
