"""A pytest plugin that says which tests are quick or slow, which are repeated on PostgreSQL, and which start first.

A test that starts a server or a browser has the marker `server`, and `make quick` leaves it out. It gets the marker by
using one of the fixtures below. A test that starts one by itself must be marked, and fails until it is.

A test with the marker `slow` runs in `make test-all`, but not in `make test`. It gets the marker by being in one of the
files below, or by opening a release's backup. A single test can be marked where it stands.

A test with the marker `both_databases` runs on SQLite and again on PostgreSQL. A test gets that marker by
committing for real, or by being in one of the files below. Two more have it: one opens every page, and one recounts.
The other tests that use Django's database are repeated by `make test-all`, through the marker `database`.

`make test` hands the tests that start a server to three processes, a file at a time, while a fourth runs the quick
tests and then the repeats. Files with the marker `long` start early, so that no process is left with minutes of work
at the end. Tests that use Django's database come before any browser starts, since Playwright leaves an event loop
running, beside which a streamed answer cannot be read.
"""

from pathlib import Path

import pytest

from tests.support import programs

FIXTURES_THAT_START_A_SERVER = {"site", "new_site", "postgres", "redis", "playwright"}
# These lock rows, write or read with SQL of their own, or send text that PostgreSQL refuses.
ON_BOTH_DATABASES = (
    "lifecycle/test_blocking.py",
    "lifecycle/test_double_entries.py",
    "lifecycle/test_policies.py",
    "live/",
    "web/test_errors.py",
    "web/test_repeats.py",
    "web/test_sessions.py",
    "features/home/test_codes.py",
    "features/home/test_new_match.py",
    "features/home/test_shared_lists.py",
    "features/tournaments/test_holes.py",
    "features/tournaments/test_removal.py",
    "features/turns/test_closing.py",
    "matches/test_moves.py",
    "matches/test_tidying.py",
    "names/test_labels.py",
    "notifications/test_occasions.py",
)
# These measure SQLite itself.
ONLY_ON_SQLITE = ("web/test_long_history.py",)
# These take long, and check what a change to a page or to a rule seldom breaks.
SLOW = (
    "browser/test_engines.py",
    "chaos/",
    "cluster/test_class.py",
    "cluster/test_connections.py",
    "cluster/test_hosting.py",
    "cluster/test_limits.py",
    "cluster/test_mail.py",
    "cluster/test_notices.py",
    "cluster/test_outages.py",
    "cluster/test_plain_daphne.py",
    "cluster/test_proxies.py",
    "cluster/test_push.py",
    "dev/",
    "management/test_doctor.py",
    "management/test_unfit_hosts.py",
    "released/test_killed_upgrades.py",
    "released/test_upgrading.py",
)

TESTS = Path(__file__).parent


@pytest.hookimpl(wrapper=True)
def pytest_collection_modifyitems(items):
    """The markers must be there before `-m` reads them, and this order must come after pytest-django's own."""
    for item in items:
        add_markers(item)
    yield
    long_files, server_files, database_files, browser_files = (
        {item.path for item in items if test(item)}
        for test in (is_long, needs_a_server, uses_the_database, uses_a_browser)
    )

    def stage(item):
        if item.path in long_files and item.path not in browser_files:
            return 0
        if item.path in database_files:
            return 1
        return 2 if item.path in long_files else 3 if item.path in server_files else 4

    items.sort(key=stage)


def add_markers(item):
    if FIXTURES_THAT_START_A_SERVER.intersection(item.fixturenames):
        item.add_marker("server")
    path = item.path.relative_to(TESTS).as_posix()
    if path.startswith(SLOW) or opens_a_backup(item):
        item.add_marker("slow")
    if path.startswith(ON_BOTH_DATABASES) or has_real_transactions(item):
        item.add_marker("both_databases")
    if uses_the_database(item) and path not in ONLY_ON_SQLITE:
        item.add_marker("database")
    # A file's tests stay in one process, so that its servers start once. Several files can share the stored sites.
    item.add_marker(pytest.mark.xdist_group("opened_site" if "opened_site" in item.fixturenames else file_name(item)))


def opens_a_backup(item):
    """Say whether a test reads a stored site that was restored. `make test` reads each one upgraded in place."""
    return hasattr(item, "callspec") and "backup-into" in item.callspec.params.get("opened_site", "")


def has_real_transactions(item):
    """Say whether a test commits, as those of locks do."""
    database = item.get_closest_marker("django_db")
    return "transactional_db" in item.fixturenames or bool(database and database.kwargs.get("transaction"))


def file_name(item):
    return ".".join(item.path.relative_to(TESTS).with_suffix("").parts)


def is_long(item):
    return item.get_closest_marker("long") is not None


def needs_a_server(item):
    return item.get_closest_marker("server") is not None


def uses_the_database(item):
    return bool({"db", "transactional_db"}.intersection(item.fixturenames) or item.get_closest_marker("django_db"))


def uses_a_browser(item):
    return "playwright" in item.fixturenames


@pytest.hookimpl(wrapper=True)
def pytest_runtest_protocol(item):
    """This surrounds the test's fixtures too, whatever their scope."""
    with programs.servers_allowed(needs_a_server(item)):
        return (yield)
