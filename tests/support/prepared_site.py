"""The real site, on a database that looks as it would a while after a first start: migrated, and stocked with deals.

Those two jobs take most of the work of starting a site, so a run of the tests does them once. A test of a first start,
of an upgrade or of a restore uses `Site`, which is given nothing.
"""

import shutil
import sqlite3
import tempfile
from contextlib import closing

import psycopg
from filelock import FileLock

from tests.support.site import Site

FILL_THE_STOCK = """
from games.matches import deals
from games.solver import dealer

while wanted := deals.most_wanted():
    deals.stock(*wanted, dealer.find(*wanted))
"""
DEAL_COLUMNS = "rule, quality, deal, best, best_line"


def prepare_database(folder):
    """Give the SQLite file that sites copy. The first process to ask makes it in this folder, while the others wait."""
    prepared = folder / "prepared.sqlite3"
    with FileLock(folder / "prepared.lock"):
        if not prepared.exists():
            site = Site(tempfile.mkdtemp(dir=folder))
            site.manage("migrate")
            site.manage("shell", "--command", FILL_THE_STOCK)
            with closing(sqlite3.connect(site.folder / "data/golf.sqlite3")) as database:
                database.execute("VACUUM INTO ?", [str(prepared)])
    return prepared


class PreparedSite(Site):
    """On SQLite it starts with a copy of the prepared file. On PostgreSQL it migrates, and is then given the deals."""

    def __init__(self, prepared, folder, *arguments, **options):
        super().__init__(folder, *arguments, **options)
        self._prepared = prepared
        self.environment.setdefault("HAS_CHEAP_PASSWORDS", "yes")  # A true hash takes half a second.

    def __enter__(self):
        url = self.environment.get("DATABASE_URL")
        if not url:
            self._copy_the_database()
        super().__enter__()
        if url:
            self._copy_the_deals(url)
        return self

    def _copy_the_database(self):
        own = self.folder / "data/golf.sqlite3"
        if not own.exists():  # Two servers of one site share a folder.
            own.parent.mkdir(mode=0o700, exist_ok=True)
            shutil.copyfile(self._prepared, own)

    def _copy_the_deals(self, url):
        with closing(sqlite3.connect(self._prepared)) as source:
            deals = source.execute(f"SELECT {DEAL_COLUMNS} FROM games_stockeddeal ORDER BY id").fetchall()
        with psycopg.connect(url) as target:
            insert = f"INSERT INTO games_stockeddeal ({DEAL_COLUMNS}) VALUES (%s, %s, %s, %s, %s)"
            target.cursor().executemany(insert, deals)
