"""Start the two sites that are walked, and ask them for pages as their viewers."""

import json
import os
import subprocess
import sys
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import NamedTuple

import httpx

from benchmarks.servers import Golf
from tests.support.postgres import Postgres
from tests.support.site import Site

MONTH = 30
ROOT = Path(__file__).parents[2]
TOKEN = "a" * 32  # Any token passes the check against forgery, if the cookie has the same.


class Request(NamedTuple):
    path: str
    session: str
    fields: dict[str, str] | None = None  # A form has these.


class WalkedSite:
    def __init__(self, folder, days, postgres=None):
        store = {"DATABASE_URL": postgres.new_database()} if postgres else {}
        self.site = Site(folder, HAS_CHEAP_PASSWORDS="yes", DJANGO_SETTINGS_MODULE="benchmarks.walk.settings", **store)
        self.site.environment["PYTHONPATH"] += os.pathsep + str(ROOT)
        self.days, self.stores = days, [postgres.process.pid] if postgres else []
        self.plan_file = self.site.folder / "plan.json"

    def fill(self):
        self.site.manage("migrate")
        self.site.manage("collectstatic", "--noinput")
        command = [sys.executable, "-m", "benchmarks.walk.prepare", str(self.days), self.plan_file]
        subprocess.run(command, env=self.site.environment, check=True)

    def __enter__(self):
        self.site.start()
        self.viewers = json.loads(self.plan_file.read_text())
        self.server = Golf(self.site, *self.stores)
        self.http = httpx.Client(base_url=self.site.url, timeout=120, trust_env=False)
        return self

    def __exit__(self, *error):
        self.http.close()
        self.site.stop()

    def send(self, request):
        """Send a request with its own cookies alone, whatever an earlier answer has set."""
        headers = {"Cookie": f"sessionid={request.session}; csrftoken={TOKEN}; zone=UTC"}
        if request.fields is None:
            return self.http.get(request.path, headers=headers)
        return self.http.post(request.path, data=request.fields | {"csrfmiddlewaretoken": TOKEN}, headers=headers)

    def milliseconds(self, request):
        start = time.perf_counter()
        self.send(request)
        return 1000 * (time.perf_counter() - start)

    def cpu_milliseconds(self, request, loads):
        before = self.server.cpu_seconds()
        for _ in range(loads):
            self.send(request)
        return 1000 * (self.server.cpu_seconds() - before) / loads


@contextmanager
def after_one_month_and_ten(database):
    with ExitStack() as stack:
        postgres = stack.enter_context(Postgres()) if database == "PostgreSQL" else None
        folders = [stack.enter_context(tempfile.TemporaryDirectory()) for _ in range(2)]
        sites = [WalkedSite(folders[0], MONTH, postgres), WalkedSite(folders[1], 10 * MONTH, postgres)]
        with ThreadPoolExecutor() as threads:
            list(threads.map(WalkedSite.fill, sites))
        yield [stack.enter_context(site) for site in sites]
