"""The servers that are measured, behind one interface."""

import secrets
import subprocess
import sys
import tempfile
import time
from contextlib import ExitStack, contextmanager, suppress
from typing import NamedTuple

import psutil

from tests.support.postgres import Postgres
from tests.support.programs import eventually, free_port, listens
from tests.support.redis import Redis
from tests.support.site import Site

SQLITE, POSTGRES = "SQLite", "Redis with PostgreSQL"
VERSION_0_2, LAST_RELEASE = "fc29290", "eeb8018"


class Seat(NamedTuple):
    url: str
    cookie: str = ""


class Server:
    has_lobby = False

    def __init__(self, name, *pids):
        self.name, self.pids = name, pids

    def cpu_seconds(self):
        """Of the server, of its database and Redis, and of all that they have started."""
        total = 0
        for parent in map(psutil.Process, self.pids):
            for process in (parent, *parent.children(recursive=True)):
                with suppress(psutil.NoSuchProcess):
                    total += sum(process.cpu_times()[:4])
        return total

    def wait_until_idle(self):
        """A site finds deals for its stock when it is new, and after it has used some."""
        before = -1
        while (now := self.cpu_seconds()) - before > 0.5:
            before = now
            time.sleep(3)


class Golf(Server):
    has_lobby = True

    def __init__(self, site, *stores, name="golfsite"):
        super().__init__(name, site.process.pid, *stores)
        self.site = site

    def pair(self, deal):
        host, friend = self.site.visitor("Ann"), self.site.visitor("Bob")
        code = host.create(deal=deal, seconds=1800)
        friend.join(code)
        seats = [Seat(f"ws://127.0.0.1:{self.site.port}/ws/m/{code}/", visitor.cookie) for visitor in (host, friend)]
        self.site.hang_up()
        return seats


class Textbook(Server):
    """It borrows a site to make its rows."""

    def __init__(self, golf, pid, port):
        super().__init__("textbook consumer", pid, *golf.pids[1:])
        self.golf, self.port = golf, port

    def pair(self, deal):
        code = self.golf.pair(deal)[0].url.split("/")[-2]
        return [Seat(f"ws://127.0.0.1:{self.port}/{code}/{seat}/") for seat in (0, 1)]


class Relay(Server):
    def __init__(self, pid, port):
        super().__init__("bare relay", pid)
        self.port = port

    def pair(self, deal):
        return [Seat(f"ws://127.0.0.1:{self.port}/{secrets.token_hex(4)}/")] * 2


@contextmanager
def golf(stores=SQLITE, commit=None, arguments=(), **variables):
    """As it is in this checkout, or as it was at a commit."""
    with ExitStack() as stack:
        folder, pids = stack.enter_context(tempfile.TemporaryDirectory()), []
        if stores == POSTGRES:
            postgres, redis = stack.enter_context(Postgres()), stack.enter_context(Redis(folder))
            variables |= {"DATABASE_URL": postgres.url(), "REDIS_URL": redis.url}
            pids = [postgres.process.pid, redis.process.pid]
        if commit:
            variables["PYTHONPATH"] = stack.enter_context(_source_at(commit))
        site = stack.enter_context(Site(folder, *arguments, true_clock=True, **variables))
        server = Golf(site, *pids, name=f"golfsite at {commit}" if commit else "golfsite")
        server.wait_until_idle()
        yield server
        assert "Traceback" not in site.log, site.log


@contextmanager
def _source_at(commit):
    with tempfile.TemporaryDirectory() as folder:
        archive = subprocess.run(["git", "archive", commit], check=True, stdout=subprocess.PIPE).stdout
        subprocess.run(["tar", "-x", "-C", folder], input=archive, check=True)
        yield folder


@contextmanager
def daphne(application, environment=None):
    port = free_port()
    command = [sys.executable, "-m", "daphne", "--verbosity", "0", "--port", str(port), application]
    with subprocess.Popen(command, env=environment) as process:
        try:
            eventually(lambda: listens(port))
            yield process.pid, port
        finally:
            process.kill()


@contextmanager
def relay():
    with daphne("benchmarks.relay:application") as started:
        yield Relay(*started)


@contextmanager
def textbook(site):
    environment = site.site.environment | {"DJANGO_SETTINGS_MODULE": "golfsite.settings"}
    with daphne("benchmarks.textbook:application", environment) as started:
        yield Textbook(site, *started)
