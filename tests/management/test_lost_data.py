"""A site that has lost its database or its key says so, and makes neither anew until it is told to."""

import shutil
import subprocess
import sys
from zipfile import ZipFile

import psycopg
import pytest

from tests.support.commands import refusal
from tests.support.programs import free_port
from tests.support.released import RELEASED, SECOND, facts_of, returning, site_of_the_release, unpack
from tests.support.site import Site

pytestmark = pytest.mark.server

RELEASES = sorted(file.parent.name for file in RELEASED.glob("*/data.zip"))
SERVE = ["serve", "--port", "0"]
LOSSES = {
    "no database": lambda data: (data / "golf.sqlite3").unlink(),
    "a database of no length": lambda data: (data / "golf.sqlite3").write_bytes(b""),
    "no key": lambda data: (data / "secret-key").unlink(),
    "an empty key": lambda data: (data / "secret-key").write_text("\n"),
}


def stored(site):
    data = site.folder / "data"
    return {file.name: file.read_bytes() for file in (*data.glob("golf.sqlite3*"), *data.glob("secret-key"))}


@pytest.fixture(scope="module")
def served(new_site, tmp_path_factory):
    """Return the data folder of a stopped site with two daily backups, with its guest's cookies and match."""
    with new_site(tmp_path_factory.mktemp("served"), by_serve=True) as site:
        ann = site.visitor()
        code, cookies = ann.create(), ann.http.cookies
    (backups := site.folder / "data/backups").mkdir()
    shutil.copy(RELEASED / SECOND / "backup.zip", backups / "golf-daily-2020-01-01.zip")
    site.manage("backup", backups / "golf-daily-2020-01-02.zip")
    return site.folder / "data", cookies, code


@pytest.fixture
def stopped(served, tmp_path):
    shutil.copytree(served[0], tmp_path / "data")
    return Site(tmp_path)


def latest_backup(site):
    return site.folder / "data/backups/golf-daily-2020-01-02.zip"


@pytest.mark.parametrize("loss", LOSSES)
def test_a_start_is_refused_with_the_latest_backup_and_the_way_to_begin_afresh(stopped, loss):
    LOSSES[loss](stopped.folder / "data")
    before = stored(stopped)
    line = refusal(stopped, *SERVE)
    assert f"`golfsite restore {latest_backup(stopped)}`" in line
    assert "`golfsite migrate --afresh`" in line
    assert stored(stopped) == before


@pytest.mark.slow
@pytest.mark.parametrize("loss", ["no database", "no key"])
def test_no_other_command_makes_what_is_lost_and_the_doctor_names_it(stopped, loss):
    LOSSES[loss](stopped.folder / "data")
    before = stored(stopped)
    for arguments in (
        ["migrate"],
        ["createsuperuser", "--username", "Host", "--noinput"],
        ["changepassword", "Ann"],
        ["backup", latest_backup(stopped)],
    ):
        assert "is missing or empty" in refusal(stopped, *arguments)
    for arguments in (["check", "--deploy"], ["clearsessions"], ["showmigrations"]):
        subprocess.run([*stopped.command, *arguments], env=stopped.environment, capture_output=True, check=False)
    with pytest.raises(subprocess.CalledProcessError) as failed:
        stopped.manage("doctor", "--port", str(free_port()))
    assert any(line.startswith("WRONG") and "is missing or empty" in line for line in failed.value.stdout.split("\n"))
    daphne = Site(stopped.folder, command=[sys.executable, "-m", "daphne"], DJANGO_SETTINGS_MODULE="golfsite.settings")
    assert "is missing or empty" in refusal(daphne, "--port", "0", "golfsite.asgi:application")
    assert stored(stopped) == before


@pytest.mark.slow
@pytest.mark.parametrize("loss", LOSSES)
def test_the_backup_that_is_named_brings_the_guest_back(served, stopped, loss):
    _, cookies, code = served
    LOSSES[loss](stopped.folder / "data")
    stopped.manage("restore", latest_backup(stopped))
    with stopped:
        ann = stopped.visitor()
        ann.http.cookies = cookies
        assert ann.connect(code).state["you"] == 0


def test_another_sites_key_is_not_restored(stopped):
    LOSSES["no key"](stopped.folder / "data")
    assert "is not theirs" in refusal(stopped, "restore", RELEASED / SECOND / "backup.zip")
    assert "secret-key" not in stored(stopped)


@pytest.mark.slow
@pytest.mark.parametrize(("loss", "matches_left"), [("no database", 0), ("no key", 1)])
def test_a_site_can_begin_afresh_on_purpose_and_keeps_what_was_not_lost(stopped, loss, matches_left):
    LOSSES[loss](stopped.folder / "data")
    stopped.manage("migrate", "--afresh")
    with stopped:
        stopped.visitor().create()
    assert stopped.query("SELECT count(*) FROM games_match") == [(matches_left + 1,)]
    assert latest_backup(stopped).exists()


@pytest.mark.slow
def test_a_guest_who_visited_the_fresh_site_is_herself_again_after_a_restore(served, stopped):
    _, cookies, code = served
    LOSSES["no database"](stopped.folder / "data")
    stopped.manage("migrate", "--afresh")
    with stopped:
        ann = stopped.visitor()
        ann.http.cookies = cookies
        assert ann.get("/").status_code == 200
        cookies = ann.http.cookies
    stopped.manage("restore", latest_backup(stopped))
    with stopped:
        ann = stopped.visitor()
        ann.http.cookies = cookies
        assert ann.connect(code).state["you"] == 0


def test_a_site_with_its_key_in_the_environment_and_no_backup_is_protected(stopped):
    shutil.rmtree(stopped.folder / "data/backups")
    for loss in ("no database", "no key"):
        LOSSES[loss](stopped.folder / "data")
    assert "No backup was found" in refusal(Site(stopped.folder, GOLF_SECRET_KEY="k" * 50), *SERVE)


def test_a_folder_that_has_gone_altogether_is_missed_if_its_backups_are_elsewhere(served, tmp_path):
    assert "is missing or empty" in refusal(Site(tmp_path, GOLF_BACKUP_DIR=str(served[0] / "backups")), *SERVE)


@pytest.mark.slow
def test_a_restore_that_failed_half_way_does_not_leave_a_site_that_starts_empty(stopped):
    LOSSES["no database"](stopped.folder / "data")
    with ZipFile(latest_backup(stopped)) as whole, ZipFile(stopped.folder / "unfit.zip", "w") as unfit:
        for name in whole.namelist():
            unfit.writestr(name, b"{" if name == "games_seat.jsonl" else whole.read(name))
    with pytest.raises(subprocess.CalledProcessError):
        stopped.manage("restore", stopped.folder / "unfit.zip")
    assert "is missing or empty" in refusal(stopped, *SERVE)
    stopped.manage("restore", latest_backup(stopped))
    stopped.manage("migrate")


@pytest.mark.slow
def test_what_is_run_before_a_first_start_is_not_taken_for_a_site(tmp_path):
    site = Site(tmp_path)
    for arguments in (["check", "--deploy"], ["showmigrations"], ["migrate", "sessions"]):
        site.manage(*arguments)
    with site:
        assert site.visitor().create()


@pytest.mark.slow
def test_a_move_to_postgresql_needs_its_restore_and_an_emptied_database_is_refused(stopped, postgres):
    moved = Site(stopped.folder, DATABASE_URL=(url := postgres.new_database()))
    assert "is missing or empty" in refusal(moved, *SERVE)
    for emptying in ("TRUNCATE {tables}", "DROP TABLE {tables}"):
        moved.manage("restore", latest_backup(moved))
        moved.manage("migrate")
        tables = ", ".join(name for (name,) in moved.query("SELECT relname FROM pg_stat_user_tables"))
        with psycopg.connect(url) as database:
            database.execute(emptying.format(tables=tables.replace("django_migrations", "games_match")))
        assert f"golfsite restore {latest_backup(moved)}" in refusal(moved, *SERVE)


@pytest.mark.parametrize("loss", ["no database", "no key"])
@pytest.mark.parametrize("release", RELEASES)
def test_a_released_site_is_protected_before_its_upgrade(tmp_path, release, loss):
    unpack(release, site := Site(tmp_path))
    LOSSES[loss](tmp_path / "data")
    assert "is missing or empty" in refusal(site, *SERVE)


@pytest.mark.slow
@pytest.mark.parametrize("release", RELEASES)
def test_a_released_site_that_never_stored_a_key_is_protected(tmp_path, release):
    with site_of_the_release(release, tmp_path, GOLF_SECRET_KEY="k" * 50) as former:
        former.visitor().create()
    assert "The secret key" in refusal(Site(tmp_path), *SERVE)
    LOSSES["no database"](tmp_path / "data")
    assert "The database" in refusal(Site(tmp_path, GOLF_SECRET_KEY="k" * 50), *SERVE)


@pytest.mark.slow
def test_a_released_site_gets_its_key_back_from_a_backup_and_is_then_upgraded(tmp_path):
    unpack(SECOND, site := Site(tmp_path))
    LOSSES["no key"](tmp_path / "data")
    assert "Restored the secret key" in site.manage("restore", RELEASED / SECOND / "backup.zip").stdout
    with site:
        assert returning(site, "Ann", facts_of(SECOND)).get("/accounts/games.json").json()["player"]["name"] == "Ann"


def test_a_log_that_a_crash_has_left_is_named_since_it_would_damage_a_copy(stopped):
    LOSSES["no database"](stopped.folder / "data")
    assert "-wal" not in refusal(stopped, *SERVE)
    (log := stopped.folder / "data/golf.sqlite3-wal").write_bytes(b"frames")
    assert f"first move {log} away" in refusal(stopped, *SERVE)
