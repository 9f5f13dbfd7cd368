import gc
import os
from functools import partial

import pytest
from django.conf import settings as django_settings
from django.test import Client
from hypothesis import settings

from games.core import clock
from games.features.review import services as reviews
from games.infrastructure import jobs
from games.web.visitors import BACKEND
from tests.support.postgres import Postgres
from tests.support.prepared_site import PreparedSite
from tests.support.programs import Missing, servers_allowed
from tests.support.redis import Redis
from tests.support.seeded_deals import SeededDeals
from tests.support.site import Site

pytest_plugins = ["tests.selection"]

settings.register_profile("seeded", derandomize=True, database=None, deadline=None, max_examples=100)
settings.load_profile("seeded")

# Beside other tests the system would hardly run it, and a test would wait half a minute for a review.
jobs.BACKGROUND.niceness = jobs.BOTS.niceness


def pytest_collection_finish():
    """What is loaded by now lives for good, so the garbage collector need not keep going through it."""
    gc.freeze()
    gc.set_threshold(20_000)


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport(item, call):
    """A missing program skips its tests, except in CI, where no test may be skipped for any reason."""
    report = yield
    if call.excinfo and call.excinfo.errisinstance(Missing):
        report.outcome, report.longrepr = "skipped", (str(item.path), 0, str(call.excinfo.value))
    if report.skipped and os.environ.get("CI") == "true":
        report.outcome, report.longrepr = "failed", f"Skipped in CI: {report.longrepr}"
    return report


class StoppedClock:
    def __init__(self):
        self.now = 1_800_000_000_000

    def skip(self, seconds):
        self.now += round(seconds * 1000)


@pytest.fixture
def time(monkeypatch):
    """The game's clock inside this process: it moves only when told to."""
    stopped = StoppedClock()
    monkeypatch.setattr(clock, "now", lambda: stopped.now)
    return stopped


@pytest.fixture
def as_player(db):
    """Makes a client that is signed in as a player."""

    def make(player):
        client = Client()
        client.force_login(player, BACKEND)
        return client

    return make


@pytest.fixture(scope="session")
def postgres():
    # A vacuum cannot see a test's uncommitted rows. It has the planner take full tables for empty, and a join then
    # takes minutes. The tests that crash a database have a server of their own, which writes to the disk.
    with Postgres(django_settings.POSTGRES_PORT, ["autovacuum=off", "fsync=off"]) as server:
        yield server


@pytest.fixture(scope="session")
def django_db_modify_db_settings(request):
    """Each process of a parallel run has a database of its own already."""
    if django_settings.ON_POSTGRES:
        with servers_allowed(True):
            request.getfixturevalue("postgres")


@pytest.fixture(scope="session")
def migrated_on_postgres(postgres, tmp_path_factory):
    """Makes databases that are migrated already, and gives the URL of each."""
    first = postgres.new_database()
    Site(tmp_path_factory.mktemp("migrated"), DATABASE_URL=first).manage("migrate")
    return partial(postgres.new_database, copy_of=first)


def database_for_a_site(request):
    return {"DATABASE_URL": request.getfixturevalue("migrated_on_postgres")()} if django_settings.ON_POSTGRES else {}


@pytest.fixture(scope="session")
def new_site(tmp_path_factory):
    """Makes real servers that start quickly, since their database is prepared. It takes the arguments of `Site`."""
    folder = tmp_path_factory.getbasetemp()
    if "PYTEST_XDIST_WORKER" in os.environ:
        folder = folder.parent  # All the processes of a parallel run have their folders in this one.
    return partial(PreparedSite, folder)


@pytest.fixture(scope="session")
def running_site(new_site, tmp_path_factory, request):
    with new_site(tmp_path_factory.mktemp("site"), by_serve=True, **database_for_a_site(request)) as site:
        yield site


@pytest.fixture
def site(running_site):
    """A real server that many tests share. None of them may make it log an error."""
    with running_site.lent_to_a_test():
        yield running_site


@pytest.fixture
def own_site(new_site, tmp_path, request):
    """A real server for a test that will stop it."""
    with new_site(tmp_path, **database_for_a_site(request)) as site:
        yield site


@pytest.fixture
def redis(tmp_path):
    with Redis(tmp_path) as server:
        yield server


@pytest.fixture(autouse=True)
def patience_for_a_review(monkeypatch):
    """Inside this process a review's page waits for it, however busy the machine is."""
    monkeypatch.setattr(reviews, "WAIT_SECONDS", 120)


@pytest.fixture(autouse=True)
def deals_are_seeded(monkeypatch):
    """Inside this process every test is dealt from the same secret deals, each of which it gets once."""
    monkeypatch.setattr(jobs.DEALS, "run", SeededDeals().search)
