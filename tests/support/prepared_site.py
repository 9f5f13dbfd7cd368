"""The real site, on a database that looks as it would a while after a first start: migrated, and stocked with deals.

Those two jobs take most of the work of starting a site, so a run of the tests does them once. A test of a first start,
of an upgrade or of a restore uses `Site`, which is given nothing.
"""

import shutil
import sqlite3
import tempfile
from contextlib import closing

from filelock import FileLock

from tests.support.site import Site

FILL_THE_STOCK = """
from games.matches import deals
from games.solver import dealer

while wanted := deals.most_wanted():
    deals.stock(*wanted, dealer.find(*wanted))
"""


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
    """On SQLite it starts with a copy of the file that is prepared in the folder `shared`."""

    def __init__(self, shared, folder, *arguments, **options):
        super().__init__(folder, *arguments, **options)
        self._shared = shared
        self.environment.setdefault("HAS_CHEAP_PASSWORDS", "yes")  # A true hash takes half a second.

    def __enter__(self):
        own = self.folder / "data/golf.sqlite3"
        # Two servers of one site share a folder.
        if not (self.environment.get("DATABASE_URL") or own.exists()):
            own.parent.mkdir(mode=0o700, exist_ok=True)
            shutil.copyfile(prepare_database(self._shared), own)
        return super().__enter__()
