"""A pytest plugin that says which tests are quick, and which are repeated on PostgreSQL.

A test that starts a server or a browser has the marker `server`, and `make quick` leaves it out. It gets the marker by
using one of the fixtures below. A test that starts one by itself must be marked, and fails until it is.

A test with the marker `both_databases` runs on SQLite and again on PostgreSQL. Every test in the folders below gets
that marker, unless it has the marker `sqlite_only`.
"""

from pathlib import Path

import pytest

from tests.support import programs

FIXTURES_THAT_START_A_SERVER = {"site", "new_site", "postgres", "redis", "playwright"}
FOLDERS_FOR_BOTH_DATABASES = {"features", "jobs", "lifecycle", "live", "matches", "results", "web"}

TESTS = Path(__file__).parent


@pytest.hookimpl(tryfirst=True)  # The markers must be there before `-m` reads them.
def pytest_collection_modifyitems(items):
    for item in items:
        if FIXTURES_THAT_START_A_SERVER.intersection(item.fixturenames):
            item.add_marker("server")
        folder = item.path.relative_to(TESTS).parts[0]
        if folder in FOLDERS_FOR_BOTH_DATABASES and not item.get_closest_marker("sqlite_only"):
            item.add_marker("both_databases")


@pytest.hookimpl(wrapper=True)
def pytest_runtest_protocol(item):
    """This surrounds the test's fixtures too, whatever their scope."""
    with programs.servers_allowed(item.get_closest_marker("server") is not None):
        return (yield)
