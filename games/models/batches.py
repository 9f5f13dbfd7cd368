"""Let a page read thousands of rows without keeping the interpreter from the threads that handle moves."""

from collections.abc import Iterator
from typing import Any

from django.db import connection

AT_ONCE = 200


def in_batches(rows: Any) -> Iterator[Any]:
    """Yield a query's rows, fetching them in batches so that other threads can run in between.

    SQLite's driver releases the GIL for each row, too briefly for another thread to take it, and each release starts
    that thread's wait afresh. Between batches the page runs Python, and so can be made to give up the GIL.

    Until the last row has been read, SQLite shows this connection the database as it was. So if the caller never
    reads that far, the connection is closed at the end of the request, and not kept for the next.
    """
    connection.ensure_connection()
    close_at, connection.close_at = connection.close_at, 0
    yield from rows.iterator(AT_ONCE)
    connection.close_at = close_at
