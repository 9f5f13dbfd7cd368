"""The real site, started as a host would start it."""

import os
import re
import secrets
import sqlite3
import struct
import subprocess
import sys
import time
from contextlib import closing, contextmanager
from pathlib import Path

import httpx
import psutil
import psycopg

from tests.support.programs import check_that_servers_are_allowed, eventually, is_alive, listens
from tests.support.visitor import Visitor


class Site:
    def __init__(self, folder, *arguments, command=(sys.executable, "-m", "golfsite"), true_clock=False, **variables):
        self.folder = Path(folder)
        self.command, self.arguments = command, arguments
        self.port = 0
        self.verb = "serve"
        self.headers = {}  # that its visitors send
        self._log = self.folder / f"{secrets.token_hex(4)}.log"
        self._skipped = self.folder / "skipped-ms"
        self._judging = self.folder / "judges-hands"
        self._visitors = []
        if not self._skipped.exists():
            self._skipped.write_bytes(bytes(8))
        ours = ("GOLF_", "DJANGO_", "DATABASE_URL", "REDIS_URL")
        self.environment = {name: value for name, value in os.environ.items() if not name.startswith(ours)}
        self.environment |= {"GOLF_DATA_DIR": str(self.folder / "data"), "GOLF_RATE_LIMITS": "off"}
        self.environment |= {"GOLF_BACKUP_DIR": "off", **variables}
        if not true_clock:
            travel = Path(__file__).parent / "time_travel"
            path = os.pathsep.join(filter(None, [str(travel), os.environ.get("PYTHONPATH")]))
            self.environment |= {"PYTHONPATH": path, "SKIPPED_MS_FILE": str(self._skipped)}

    @property
    def url(self):
        return f"http://127.0.0.1:{self.port}"

    @property
    def log(self):
        return self._log.read_text() if self._log.exists() else ""

    @property
    def now(self):
        """By the site's clock, in seconds since the epoch."""
        return time.time() + struct.unpack("q", self._skipped.read_bytes())[0] / 1000

    def start(self):
        """On a free port the first time, and on the same one after that."""
        check_that_servers_are_allowed()
        self._launch()
        httpx.get(f"{self.url}/healthz", timeout=60, trust_env=False)

    def _launch(self):
        before = len(self.log)
        with self._log.open("a") as log:
            command = [*self.command, self.verb, "--port", str(self.port), *self.arguments]
            self.process = subprocess.Popen(command, env=self.environment, cwd=self.folder, stdout=log, stderr=log)

        def announced():
            assert self.process.poll() is None, self.log
            return re.search(r"(?:Golf is at|must lead to) http://[^:]+:(\d+)", self.log[before:])

        self.port = int(eventually(announced, 90)[1])

    def kill(self):
        self.process.kill()
        self.process.wait()

    def stop(self):
        self.hang_up()
        self.process.terminate()
        try:
            self.process.wait(15)
        finally:
            self.kill()

    def upgrade_the_pages(self):
        """Have the next start serve a later version's pages. A match's page then has the property `--is-later`."""
        self.environment["DJANGO_SETTINGS_MODULE"] = "tests.support.later_version.pages"
        self.environment["PYTHONPATH"] += os.pathsep + str(Path(__file__).parents[2])

    def manage(self, *arguments, **options):
        command = [*self.command, *arguments]
        return subprocess.run(command, env=self.environment, capture_output=True, text=True, check=True, **options)

    def connect_to_the_database(self):
        url = self.environment.get("DATABASE_URL")
        return psycopg.connect(url) if url else sqlite3.connect(self.folder / "data/golf.sqlite3", timeout=60)

    def query(self, sql):
        """Straight from the site's database, of either kind."""
        with closing(self.connect_to_the_database()) as database:
            cursor = database.execute(sql)
            rows = cursor.fetchall() if cursor.description else None
            database.commit()
            return rows

    def workers(self):
        return [child for child in psutil.Process(self.process.pid).children() if is_alive(child)]

    def skip(self, seconds):
        """Move the site's clocks on."""
        with self._skipped.open("r+b") as file:
            (skipped,) = struct.unpack("q", file.read())
            file.seek(0)
            file.write(struct.pack("q", skipped + round(seconds * 1000)))
        self.wake()

    def wake(self):
        """A connection stirs the event loop, which then sees that its timers are due."""
        listens(self.port)

    def judge_hands(self):
        """Let the site judge its hands until the test ends, which it is otherwise spared."""
        self._judging.touch()

    def visitor(self, name="Ann"):
        self._visitors.append(Visitor(self, name))
        return self._visitors[-1]

    def hang_up(self):
        while self._visitors:
            self._visitors.pop().close()

    @contextmanager
    def lent_to_a_test(self):
        """Hang up on the test's visitors afterwards, and fail if the site logged an error meanwhile."""
        before = len(self.log)
        yield
        self.hang_up()
        self._judging.unlink(missing_ok=True)
        assert "Traceback" not in self.log[before:], self.log[before:]

    def race(self, names=("Ann", "Bob"), **terms):
        """A race whose cards have just been dealt. Gives its code and each racer's socket."""
        host, *friends = visitors = [self.visitor(name) for name in names]
        code = host.create(**{"seats": len(names), **terms})
        for friend in friends:
            friend.join(code)
        wires = [visitor.connect(code) for visitor in visitors]
        self.get_ready(wires)
        return code, *wires

    def get_ready(self, wires):
        for wire in wires:
            wire.send("ready")
        state = wires[0].until("state", lambda state: state["phase"] != "lobby")
        if state["phase"] == "countdown":
            self.skip(state["starts_in_ms"] / 1000)
        for wire in wires:
            wire.site.wake()
            if wire.state["phase"] != "racing":
                wire.until("state", phase="racing")

    def __enter__(self):
        self.start()
        return self

    def __exit__(self, *error):
        self.stop()
