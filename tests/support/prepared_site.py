"""The real site, in a data folder that looks as it would a while after a first start.

Migrating, finding deals and bundling the static files take most of the work of starting a site, so a run of the tests
does them once. A test of a first start, of an upgrade or of a restore uses `Site`, which is given nothing.
"""

import shutil
import socket
import sqlite3
import subprocess
import sys
import tempfile
from contextlib import closing

from filelock import FileLock

from golfsite.server.listening import BACKLOG
from tests.support.site import Site

FILL_THE_STOCK = """
from games.matches import deals
from games.core.solver import dealer
from games.core.course.laying_out import lay_out
from games.play.course import holes

holes.ask_for(1)
while hole := holes.claim():
    holes.store(hole, lay_out(holes.plan_of(hole)))
while wanted := deals.most_wanted():
    deals.stock(*wanted, dealer.find(*wanted))
"""


def prepare_data(folder):
    """Return the data folder that sites copy. The first process to ask makes it in this folder, while others wait."""
    prepared = folder / "prepared"
    with FileLock(folder / "prepared.lock"):
        if not prepared.exists():
            site, draft = Site(tempfile.mkdtemp(dir=folder)), tempfile.mkdtemp(dir=folder)
            site.manage("migrate")
            site.manage("collectstatic", "--noinput")
            site.manage("shell", "--command", FILL_THE_STOCK)
            with closing(sqlite3.connect(site.folder / "data/golf.sqlite3")) as database:
                database.execute("VACUUM INTO ?", [f"{draft}/golf.sqlite3"])
            for name in ("static", "secret-key"):
                shutil.move(site.folder / "data" / name, draft)
            shutil.move(draft, prepared)
    return prepared


class PreparedSite(Site):
    """On SQLite it starts with a copy of the data that is prepared in the folder `shared`.

    `by_serve` is for a test of what the command `serve` says or locks, since the site is otherwise started without it.
    """

    def __init__(self, shared, folder, *arguments, by_serve=False, **options):
        super().__init__(folder, *arguments, **options)
        self._shared, self._by_serve = shared, by_serve
        self.environment.setdefault("HAS_CHEAP_PASSWORDS", "yes")  # A true hash takes half a second.

    def __enter__(self):
        # Two servers of one site share a folder.
        if not (self.environment.get("DATABASE_URL") or (self.folder / "data/golf.sqlite3").exists()):
            shutil.copytree(prepare_data(self._shared), self.folder / "data", dirs_exist_ok=True)
        return super().__enter__()

    def _launch(self):
        """Start the worker alone, where `serve` would find nothing to prepare."""
        has_other_files = "DJANGO_SETTINGS_MODULE" in self.environment
        if self._by_serve or self.arguments or has_other_files or not (self.folder / "data/static").exists():
            super()._launch()
            return
        with socket.create_server(("127.0.0.1", self.port), backlog=BACKLOG) as listener, self._log.open("a") as log:
            listener.setblocking(False)
            self.port = listener.getsockname()[1]
            self.process = subprocess.Popen(
                [sys.executable, "-m", "golfsite.server.worker", str(listener.fileno())],
                env=self.environment | {"GOLF_SERVED_AT": self.url, "DJANGO_SETTINGS_MODULE": "golfsite.settings"},
                pass_fds=[listener.fileno()],
                cwd=self.folder,
                stdout=log,
                stderr=log,
            )
