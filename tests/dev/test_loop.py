"""`make dev` runs on a copy of the source here, which these tests edit."""

import re
import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing, contextmanager
from pathlib import Path

import httpx
import psutil
import pytest

from tests.support.programs import eventually, is_alive
from tests.support.site import Site

pytestmark = [pytest.mark.server, pytest.mark.long, pytest.mark.timeout(600)]

CHECKOUT = Path(__file__).parents[2]
NOWHERE = "127.0.0.1:1"


class Loop:
    def __init__(self, folder):
        self.folder, self.source, self.log = folder, folder / "source", folder / "dev.log"
        for name in ("dev", "frontend", "games", "golfsite"):
            shutil.copytree(CHECKOUT / name, self.source / name)

    @contextmanager
    def running(self):
        """Start it in the environment of a real site, whose services it must not use."""
        real = {"DATABASE_URL": f"postgres://{NOWHERE}/real", "REDIS_URL": f"redis://{NOWHERE}"}
        real |= {"GOLF_PUBLIC_URL": f"https://{NOWHERE}", "GOLF_BACKUP_DIR": str(self.folder / "data/backups")}
        environment = Site(self.folder, true_clock=True, **real).environment
        command = [sys.executable, "-m", "dev", "--port", "0"]
        with self.log.open("w") as log:
            self.process = subprocess.Popen(command, env=environment, cwd=self.source, stdout=log, stderr=log)
        try:
            url, self.name, self.password = eventually(self._announced, 400).groups()
            with httpx.Client(base_url=url, timeout=120, trust_env=False, follow_redirects=True) as self.http:
                yield
        finally:
            children = psutil.Process(self.process.pid).children(recursive=True)
            self.process.terminate()
            self.process.wait(30)
            eventually(lambda: not any(map(is_alive, children)))

    def _announced(self):
        log = self.log.read_text()
        assert "Traceback" not in log, log
        return re.search(r"Golf is at (\S+) +Sign in as (\w+).* Password: (.+)", log)

    def edit(self, name, change):
        file = self.source / name
        file.write_text(change(file.read_text()))

    def page(self, path="/", language="en"):
        return self.http.get(path, headers={"Accept-Language": language}).raise_for_status().text

    def shows(self, text, read):
        """Wait for a change. A connection that the former server had already taken may be dropped as it stops."""

        def is_there():
            try:
                return text in read()
            except (httpx.TransportError, httpx.HTTPStatusError):
                return False

        eventually(is_there, 120)

    def files(self, ending):
        return "".join(map(self.page, re.findall(rf'"(/static/[^"]+\.{ending})"', self.page())))

    def count(self, rows):
        with closing(sqlite3.connect(self.source / ".dev-site/golf.sqlite3")) as database:
            return database.execute(f"SELECT count(*) FROM {rows}").fetchone()[0]


@pytest.fixture(scope="module")
def loop(tmp_path_factory):
    """The history is made by a first run, so the tests see a second one."""
    loop = Loop(tmp_path_factory.mktemp("dev"))
    with loop.running():
        assert "Making sample history" in loop.log.read_text()
    with loop.running():
        yield loop


def test_the_history_is_kept_and_the_real_site_is_not_touched(loop):
    assert "Making sample history" not in loop.log.read_text()
    assert loop.http.get("/healthz").json() == {"database": True, "layer": True}
    assert not (loop.folder / "data").exists()


def test_the_printed_account_signs_in_to_months_of_history(loop):
    loop.page("/accounts/login/")
    fields = {"username": loop.name, "password": loop.password, "csrfmiddlewaretoken": loop.http.cookies["csrftoken"]}
    loop.http.post("/accounts/login/", data=fields).raise_for_status()
    assert "dev_sessionid" in loop.http.cookies
    assert "sessionid" not in loop.http.cookies
    assert "Tuesday Tee-Off" in loop.page("/")
    assert loop.http.get("/me/").raise_for_status().url.path == f"/players/{loop.name}/"
    assert loop.count("games_hand WHERE on_record AND lost IS NOT NULL") > 100
    assert loop.count("games_hand WHERE on_record AND lost IS NULL") == 0
    assert loop.count("(SELECT DISTINCT finished_at / 86400000 / 7 FROM games_match)") > 12
    assert loop.count("games_match WHERE kind = 'friends' AND finished_at IS NOT NULL") > 5
    assert loop.count("games_turn WHERE race_id IS NOT NULL") > 5
    assert loop.count("games_turn WHERE race_id IS NULL") == 2
    assert loop.count("games_day") > 10


def test_one_page_shows_the_parts_of_the_design_system(loop):
    page = loop.page("/style/")
    classes = {name for names in re.findall(r'class="([^"]*)"', page) for name in names.split()}
    surfaces = {"masthead", "scene", "meadow", "dawn", "seaside", "autumn", "sheet", "tile", "empty", "cloth"}
    controls = {"primary", "link", "chip", "switch", "field", "menu", "asks-first"}
    pictures = {"face", "fan", "figures", "scorecard", "ringed", "chart", "meter"}
    assert not (surfaces | controls | pictures) - classes


def test_a_change_to_python_shows(loop):
    loop.edit("games/web/version.py", lambda text: text.replace('"Golf-Version"', '"Golf-Edited"'))
    loop.shows("golf-edited", lambda: loop.http.get("/").headers)


def test_a_change_to_a_template_shows(loop):
    loop.edit("frontend/templates/base.html", lambda text: text.replace("</body>", "<p>Edited</p></body>"))
    loop.shows("<p>Edited</p>", loop.page)


def test_a_change_to_an_imported_style_sheet_shows(loop):
    loop.edit("frontend/static/css/buttons.css", lambda text: text + ".edited { color: red; }\n")
    loop.shows(".edited {", lambda: loop.files("css"))


def test_a_change_to_an_imported_script_shows(loop):
    loop.edit("frontend/static/js/site/shield.js", lambda text: text + "window.isEdited = true;\n")
    loop.shows("window.isEdited", lambda: loop.files("js"))


def test_a_change_to_a_translation_shows_with_no_compiling_by_hand(loop):
    catalogue = "frontend/locale/de/LC_MESSAGES/django.po"
    loop.edit(catalogue, lambda text: re.sub(r'(?m)^msgstr "(?=\w)', 'msgstr "Geändert ', text))
    loop.shows("Geändert", lambda: loop.page(language="de"))


@pytest.mark.parametrize("file", ["golfsite/settings.py", "games/features/home/pages/home.py"])
def test_a_syntax_error_is_printed_and_the_site_comes_back_once_it_is_mended(loop, file):
    before = len(loop.log.read_text())
    loop.edit(file, lambda text: text + "def (\n")
    eventually(lambda: "SyntaxError" in loop.log.read_text()[before:], 120)
    loop.edit(file, lambda text: text.removesuffix("def (\n"))
    assert loop.http.get("/").status_code == 200
