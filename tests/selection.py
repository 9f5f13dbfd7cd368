"""A pytest plugin that says which tests are quick, which are repeated on PostgreSQL, and which start first.

A test that starts a server or a browser has the marker `server`, and `make quick` leaves it out. It gets the marker by
using one of the fixtures below. A test that starts one by itself must be marked, and fails until it is.

A test with the marker `both_databases` runs on SQLite and again on PostgreSQL. Every test in the folders below gets
that marker, unless it has the marker `sqlite_only`.

`make test` hands whole files to its processes. Files with the marker `long` go first and quick files last, so that no
process is left with minutes of work when the others have finished.
"""

from pathlib import Path

import pytest

from tests.support import programs

FIXTURES_THAT_START_A_SERVER = {"site", "new_site", "postgres", "redis", "playwright"}
FOLDERS_FOR_BOTH_DATABASES = {"features", "jobs", "lifecycle", "live", "matches", "results", "web"}

TESTS = Path(__file__).parent


@pytest.hookimpl(wrapper=True)
def pytest_collection_modifyitems(items):
    """The markers must be there before `-m` reads them, and this order must come after pytest-django's own."""
    for item in items:
        add_markers(item)
    yield
    long_files, server_files = (files_marked(marker, items) for marker in ("long", "server"))
    items.sort(key=lambda item: (item.path not in long_files, item.path not in server_files))


def add_markers(item):
    if FIXTURES_THAT_START_A_SERVER.intersection(item.fixturenames):
        item.add_marker("server")
    folder = item.path.relative_to(TESTS).parts[0]
    if folder in FOLDERS_FOR_BOTH_DATABASES and not item.get_closest_marker("sqlite_only"):
        item.add_marker("both_databases")


def files_marked(marker, items):
    return {item.path for item in items if item.get_closest_marker(marker)}


@pytest.hookimpl(wrapper=True)
def pytest_runtest_protocol(item):
    """This surrounds the test's fixtures too, whatever their scope."""
    with programs.servers_allowed(item.get_closest_marker("server") is not None):
        return (yield)
