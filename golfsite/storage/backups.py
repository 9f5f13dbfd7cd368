"""A backup is a zip file that either database can read: tables as JSON lines, the secret key, the schema's name.

The key is in it because sessions are signed with it, and a guest has nothing but a session.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from itertools import islice
from pathlib import Path
from typing import IO, Any
from zipfile import ZIP_DEFLATED, ZipFile

import msgspec
from django.core.management.color import no_style
from django.db import connection, transaction
from django.db.migrations.loader import MigrationLoader

from golfsite.storage.database import migrate
from golfsite.storage.session_signing import key_of_the_sessions

NOT_BACKED_UP = {
    "games.Mail",
    "games.Presence",
    "games.Process",
    "games.Receipt",
    "games.StockedDeal",
    "games.Sums",
    "games.Ticket",
    "games.Transfer",
}
ROWS_IN_A_BATCH = 2_000


def write(file: IO[bytes]) -> int:
    """While the site runs, if it does. Gives the number of rows."""
    schema = max(name for app, name in MigrationLoader(connection).applied_migrations if app == "games")
    rows = 0
    with ZipFile(file, "w", ZIP_DEFLATED) as backup, _snapshot():
        backup.writestr("schema", schema)
        backup.writestr("secret-key", key_of_the_sessions())
        for model in _tables(schema):
            with backup.open(_file_of(model), "w", force_zip64=True) as lines:
                for row in model._base_manager.values().iterator(ROWS_IN_A_BATCH):
                    rows += 1
                    lines.write(msgspec.json.encode(row) + b"\n")
    return rows


class Unreadable(Exception):
    pass


def open_checked(file: Path) -> ZipFile:
    """Every part is checked against its checksum here, before anything is changed."""
    try:
        backup = ZipFile(file)
        damaged, schema = backup.testzip(), backup.read("schema").decode()
    except Exception as error:  # zipfile has half a dozen kinds for damage, by where it is
        raise Unreadable(str(error)) from error
    if damaged:
        raise Unreadable(f"{damaged} is damaged")
    if ("games", schema) not in MigrationLoader(None).graph:
        raise Unreadable("it is from a later version of the site")
    if missing := {"secret-key", *map(_file_of, _tables(schema))} - set(backup.namelist()):
        raise Unreadable(f"{min(missing)} is missing")
    return backup


def read(backup: ZipFile) -> int:
    """Into a database with no games in it: first as the schema was then, and from there up to date."""
    schema, rows = backup.read("schema").decode(), 0
    migrate("games", schema)
    with transaction.atomic(), connection.cursor() as cursor:
        for model in (models := _tables(schema)):
            with backup.open(_file_of(model)) as lines:
                while batch := [model(**msgspec.json.decode(line)) for line in islice(lines, ROWS_IN_A_BATCH)]:
                    rows += len(model._base_manager.bulk_create(batch))
        for statement in connection.ops.sequence_reset_sql(no_style(), models):
            cursor.execute(statement)
    migrate()
    return rows


def _file_of(model: Any) -> str:
    return f"{model._meta.db_table}.jsonl"


def _tables(schema: str) -> list[Any]:
    loader = MigrationLoader(None)
    apps = loader.project_state([("games", schema), *loader.graph.leaf_nodes("sessions")]).apps
    ours = [model for model in apps.get_models() if model._meta.app_label in ("games", "sessions")]
    return [model for model in ours if model._meta.label not in NOT_BACKED_UP]


@contextmanager
def _snapshot() -> Iterator[None]:
    """Not atomic(), which on SQLite would take the write lock and stop every race."""
    with connection.cursor() as cursor:
        cursor.execute("BEGIN ISOLATION LEVEL REPEATABLE READ" if connection.vendor == "postgresql" else "BEGIN")
        try:
            yield
        finally:
            cursor.execute("ROLLBACK")
