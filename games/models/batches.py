"""For a page that reads thousands of rows, while moves need the interpreter."""

from collections.abc import Iterator
from typing import Any

AT_ONCE = 200


def in_batches(rows: Any) -> Iterator[Any]:
    """SQLite's driver drops the interpreter's lock for each row, too briefly for another thread to take it, and each
    drop starts that thread's wait afresh. Between these batches the page runs Python, and so can be made to give way.
    """
    yield from rows.iterator(AT_ONCE)
