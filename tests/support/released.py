"""The sites that released versions stored in tests/released/, and ways to read a site that has opened one."""

import atexit
import html
import importlib.util
import json
import re
import shutil
import subprocess
import tempfile
from contextlib import suppress
from functools import cache
from pathlib import Path
from zipfile import ZipFile

import psutil

from tests.support.programs import Missing
from tests.support.site import Site

RELEASED = Path(__file__).parents[1] / "released"
FIRST, SECOND, THIRD = "a55c18e", "fc29290", "eeb8018"  # the commits of the versions 0.1.0, 0.2.0 and 0.3.0
WAYS_TO_OPEN = ["sqlite-in-place", "backup-into-sqlite", "backup-into-postgresql"]


def openings(*releases):
    """Return the parameters of the fixture `opened_site` that open these releases' data in every way."""
    return [f"{release}-{way}" for release in releases for way in WAYS_TO_OPEN]


def facts_of(release):
    return json.loads((RELEASED / release / "facts.json").read_bytes())


def unpack(release, site):
    """Give a site that has not started the data folder that the release left."""
    with ZipFile(RELEASED / release / "data.zip") as data:
        data.extractall(site.folder / "data")


class ReleasedSite(Site):
    def stop(self):
        """Kill it. Version 0.1.0 waits for its helpers' jobs as it stops, and a busy machine hardly runs those."""
        self.hang_up()
        for process in (*self.workers(), self.process):
            with suppress(psutil.NoSuchProcess):
                process.kill()
        self.process.wait()


def site_of_the_release(release, folder, **variables):
    """Return a site in the folder that runs the release's own code. Run its commands in that folder too."""
    if release == SECOND and not importlib.util.find_spec("badwords"):
        raise Missing("badwords-py, which version 0.2.0 imports, is not installed")
    return ReleasedSite(folder, true_clock=True, PYTHONPATH=source_of(release), **variables)


@cache
def source_of(release):
    """Unpack a release's code once for this process, so that it is compiled once."""
    source = tempfile.mkdtemp(prefix=f"golf-{release}-")
    atexit.register(shutil.rmtree, source, ignore_errors=True)
    command = ["git", "archive", release, "frontend", "games", "golfsite"]
    archive = subprocess.run(command, cwd=RELEASED.parents[1], check=True, stdout=subprocess.PIPE).stdout
    subprocess.run(["tar", "-x", "-C", source], input=archive, check=True)
    return source


def site_of_a_later_version(folder, **variables):
    """Return a site in the folder that has every migration of this version, and one more."""
    settings = {
        "DJANGO_SETTINGS_MODULE": "tests.support.later_version.settings",
        "PYTHONPATH": str(RELEASED.parents[1]),
    }
    return Site(folder, true_clock=True, **settings, **variables)


def leave_released_data(release, folder, postgres=None):
    """Leave the release's data in the folder, or on PostgreSQL, and return the variables that a site needs for it."""
    if postgres is None:
        unpack(release, Site(folder))
        return {}
    database = {"DATABASE_URL": postgres.new_database()}
    site_of_the_release(release, folder, **database).manage("restore", RELEASED / release / "backup.zip", cwd=folder)
    return database


def upgrade_backups(site):
    return sorted((site.folder / "data/upgrade-backups").glob("*"))


def contents(backup):
    """Return each part of a backup, with a table as a list of its rows in the order of their keys."""
    with ZipFile(backup) as parts:
        found = {name: parts.read(name) for name in parts.namelist()}
    for name in found:
        if name.endswith(".jsonl"):
            found[name] = sorted(map(json.loads, found[name].splitlines()), key=lambda row: next(iter(row.values())))
    return found


def returning(site, name, facts):
    """Return a player whose browser still has its cookies from the released version, as this part of the facts says."""
    visitor = site.visitor(name)
    for cookie, value in facts["cookies"][name].items():
        visitor.http.cookies.set(cookie, value, domain="127.0.0.1")
    return visitor


def page(visitor, path):
    return visitor.get(path, follow_redirects=True).raise_for_status().text


def words(visitor, path):
    """Return a page without its markup."""
    text = html.unescape(re.sub(r"<[^>]*>", " ", page(visitor, path)))
    return " ".join(text.replace("−", "-").split())


def download(visitor):
    return visitor.get("/accounts/games.json").raise_for_status().json()


def wins_in_the_club(member, code):
    rows = member.get(f"/clubs/{code}/standings.json").raise_for_status().json()["rows"]
    return {row["name"]: row["wins"] for row in rows}


def figures_after(label, text):
    """Return the first number that follows the label, wherever the label stands."""
    return [int(figure) for figure in re.findall(rf"{re.escape(label)}\D*?(-?\d+)", text)]


def by_name(state, field):
    return {seat["name"]: seat[field] for seat in state["seats"]}


def without_new_fields(found, stored):
    """Leave out what a later version says and the released one did not."""
    if isinstance(found, dict) and isinstance(stored, dict):
        return {key: without_new_fields(found[key], stored[key]) for key in found if key in stored}
    if isinstance(found, list) and isinstance(stored, list) and len(found) == len(stored):
        return [without_new_fields(*pair) for pair in zip(found, stored, strict=True)]
    return found
