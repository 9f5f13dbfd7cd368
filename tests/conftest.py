import os

import pytest
from hypothesis import settings

from games import clock
from tests.support.programs import Missing
from tests.support.redis import Redis
from tests.support.site import Site

settings.register_profile("seeded", derandomize=True, database=None, deadline=None, max_examples=100)
settings.load_profile("seeded")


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


@pytest.fixture(scope="session")
def running_site(tmp_path_factory):
    with Site(tmp_path_factory.mktemp("site")) as site:
        yield site


@pytest.fixture
def site(running_site):
    """A real server that many tests share. None of them may make it log an error."""
    before = len(running_site.log)
    yield running_site
    running_site.hang_up()
    assert "Traceback" not in running_site.log[before:]


@pytest.fixture
def own_site(tmp_path):
    """A real server for a test that will stop it."""
    with Site(tmp_path) as site:
        yield site


@pytest.fixture
def redis(tmp_path):
    with Redis(tmp_path) as server:
        yield server
