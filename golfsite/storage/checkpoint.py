"""Leave a stopped site's SQLite file whole, so that a copy of that one file has every match."""

import sqlite3
import sys
from contextlib import closing
from pathlib import Path

from django.conf import settings

WAIT_SECONDS = 1  # Whoever is still using the database after this long will move the rest as they end.


def move_the_log_into_the_file() -> None:
    """Move every commit from the write-ahead log into the database's own file.

    SQLite does that when the last connection is closed, but a server's threads keep theirs to the end.
    """
    database = settings.DATABASES["default"]
    file = Path(str(database["NAME"])).absolute()
    if database["ENGINE"] != "django.db.backends.sqlite3" or not file.exists():
        return
    try:
        with closing(sqlite3.connect(file, timeout=WAIT_SECONDS)) as connection:
            connection.executescript("PRAGMA fullfsync=ON; PRAGMA wal_checkpoint(TRUNCATE)")
    except sqlite3.Error as error:
        print(f"Cannot move {file}-wal into the database: {error}. Keep the two together.", file=sys.stderr)
