"""An upgrade takes a backup first, disturbs no server, and can be undone."""

import os
import socket
import subprocess
import time

import pytest
from filelock import FileLock

from golfsite.storage.upgrade_backups import DAYS_KEPT
from tests.support.commands import refusal
from tests.support.programs import eventually, free_port, listens
from tests.support.released import (
    FIRST,
    RELEASED,
    SECOND,
    contents,
    download,
    facts_of,
    leave_released_data,
    returning,
    site_of_a_later_version,
    site_of_the_release,
    unpack,
    upgrade_backups,
)
from tests.support.site import Site

pytestmark = [pytest.mark.server, pytest.mark.long]

MIGRATING_COMMANDS = {
    "serve": ["serve", "--port", "0"],
    "migrate": ["migrate"],
    "createsuperuser": ["createsuperuser", "--username", "Keeper", "--noinput"],
    "changepassword": ["changepassword", "Zoë"],
}


@pytest.fixture
def old_site(tmp_path):
    """Return a site that has not started, with the data of the last release."""
    site = Site(tmp_path)
    unpack(SECOND, site)
    return site


def migrations_of(site):
    return site.query("SELECT app, name FROM django_migrations ORDER BY id")


def test_a_new_site_takes_no_backup_and_tells_of_no_upgrade(tmp_path):
    with Site(tmp_path) as site:
        assert site.log.startswith("Golf is at")
    assert not upgrade_backups(site)


def test_a_start_backs_the_data_up_says_where_and_shows_each_step(old_site):
    with old_site:
        (backup,) = upgrade_backups(old_site)
    assert backup.suffix == ".zip"
    assert backup.stat().st_mode & 0o777 == 0o600
    assert contents(backup) == contents(RELEASED / SECOND / "backup.zip")
    told = [str(backup), "step 1 of", "games.0017", "games.0021", "Golf is at"]
    assert sorted(told, key=old_site.log.index) == told
    assert "Migrating" not in old_site.manage("migrate").stdout
    assert upgrade_backups(old_site) == [backup]


def age(file, days):
    then = time.time() - days * 24 * 3600
    os.utime(file, (then, then))


def test_an_upgrades_backup_is_deleted_after_its_stated_life_even_with_daily_backups_off(old_site):
    assert f"deletes it after {DAYS_KEPT} days" in old_site.manage("migrate").stdout
    (expired,) = upgrade_backups(old_site)
    younger, own = (expired.with_name(name) for name in ("golf-2001-01-01-000000-000000.zip", "golf-mine.zip"))
    for file in (younger, own):
        file.write_bytes(expired.read_bytes())
    for file, days in ((expired, 0.1), (younger, -0.1), (own, 400)):
        age(file, DAYS_KEPT + days)
    with old_site:
        eventually(lambda: not expired.exists())
    assert upgrade_backups(old_site) == [younger, own]


def test_a_backup_that_an_earlier_version_took_is_named_and_gets_its_whole_life(old_site):
    (folder := old_site.folder / "data/upgrade-backups").mkdir(exist_ok=True)
    (inherited := folder / "golf-2001-01-01-000000-000000.zip").write_bytes(b"")
    age(inherited, 400)
    taken_at = inherited.stat().st_mtime
    assert str(inherited) in old_site.manage("migrate").stdout
    assert inherited.stat().st_mtime > taken_at + 399 * 24 * 3600


def test_the_life_of_a_backup_begins_when_its_upgrade_ends(old_site):
    old_site.manage("shell", "--command", "from golfsite.storage import upgrade_backups; upgrade_backups.take()")
    (backup,) = upgrade_backups(old_site)
    age(backup, 400)
    stuck_since = backup.stat().st_mtime
    old_site.manage("migrate")
    assert upgrade_backups(old_site) == [backup]
    assert backup.stat().st_mtime > stuck_since + 399 * 24 * 3600


def test_the_demo_backs_its_own_data_up(old_site):
    (old_site.folder / "data").rename(old_site.folder / "demo")
    (old_site.folder / "data").mkdir()
    (old_site.folder / "demo").rename(old_site.folder / "data/demo")
    old_site.verb, old_site.arguments = "demo", ["--races", "0"]
    with old_site:
        (backup,) = (old_site.folder / "data/demo").rglob("*.zip")
        assert str(backup) in old_site.log


@pytest.mark.parametrize("command", MIGRATING_COMMANDS)
def test_a_backup_that_cannot_be_written_stops_the_upgrade(old_site, command):
    before = migrations_of(old_site)
    (old_site.folder / "data/upgrade-backups").touch()
    assert "Cannot write a backup in" in refusal(old_site, *MIGRATING_COMMANDS[command])
    assert migrations_of(old_site) == before


@pytest.mark.parametrize("verb", ["serve", "demo"])
def test_a_port_in_use_is_refused_before_anything_is_migrated(old_site, verb):
    before = migrations_of(old_site)
    with socket.create_server(("127.0.0.1", 0)) as other:
        assert "already in use" in refusal(old_site, verb, "--port", str(other.getsockname()[1]))
    assert migrations_of(old_site) == before
    assert not (old_site.folder / "data/demo/golf.sqlite3").exists()


def test_a_restore_that_is_refused_migrates_nothing(old_site):
    before = migrations_of(old_site)
    assert "has players in it already" in refusal(old_site, "restore", RELEASED / SECOND / "backup.zip")
    assert migrations_of(old_site) == before


def test_the_port_refuses_connections_until_the_data_is_ready(old_site):
    port, log = free_port(), old_site.folder / "serve.log"
    command = [*old_site.command, "serve", "--port", str(port)]
    # Writing the backup needs the secret key, so holding the key's lock keeps the upgrade at that step.
    key_lock = FileLock(old_site.folder / "data/secret-key.lock")
    key_lock.acquire()
    with log.open("w") as output, subprocess.Popen(command, env=old_site.environment, stdout=output) as server:
        try:
            eventually(lambda: "Backing it up" in log.read_text(), 90)
            assert not listens(port)
            key_lock.release()
            eventually(lambda: listens(port), 90)
        finally:
            server.kill()


def test_nothing_is_migrated_under_a_server_of_the_former_version(tmp_path, redis):
    leave_released_data(SECOND, tmp_path)
    later = site_of_a_later_version(tmp_path, REDIS_URL=redis.url)
    with site_of_the_release(SECOND, tmp_path, REDIS_URL=redis.url) as former:
        before = migrations_of(former)
        for command in ("serve", "createsuperuser"):
            assert "Another server is using" in refusal(later, *MIGRATING_COMMANDS[command])
        assert migrations_of(former) == before


def test_data_of_a_later_version_is_refused_with_the_backup_to_go_back_to(old_site):
    old_site.manage("migrate")
    site_of_a_later_version(old_site.folder).manage("migrate")
    _, backup = upgrade_backups(old_site)
    for arguments in (*MIGRATING_COMMANDS.values(), ["backup", old_site.folder / "golf.zip"]):
        assert f"go back to {backup} " in refusal(old_site, *arguments)
    with pytest.raises(subprocess.CalledProcessError) as failed:
        old_site.manage("doctor", "--port", str(free_port()))
    assert "WRONG  Database: A later version" in failed.value.stdout


def go_back(site, postgres):
    """Empty the site's database as docs/hosting/upgrading.md says, and return the variables that it then needs."""
    if postgres:
        return {"DATABASE_URL": postgres.new_database()}
    (site.folder / "data/upgraded").mkdir()
    for file in (site.folder / "data").glob("golf.sqlite3*"):
        file.rename(site.folder / "data/upgraded" / file.name)
    return {}


@pytest.mark.parametrize("release", [FIRST, SECOND])
def test_the_former_version_restores_the_backup_and_knows_its_players(tmp_path, release, postgres_or_none):
    database = leave_released_data(release, tmp_path, postgres_or_none)
    later = site_of_a_later_version(tmp_path, **database)
    later.manage("migrate")
    (backup,) = upgrade_backups(later)
    assert str(backup) in refusal(Site(tmp_path, **database), "serve", "--port", "0")

    former = site_of_the_release(release, tmp_path, **go_back(later, postgres_or_none))
    former.manage("restore", backup, cwd=tmp_path)
    former.manage("backup", tmp_path / "again.zip", cwd=tmp_path)
    assert contents(tmp_path / "again.zip") == contents(RELEASED / release / "backup.zip")
    with former:
        ann = returning(former, "Ann", facts_of(release))
        ann.http.headers["Accept-Encoding"] = "identity"  # Version 0.1.0 compresses a download wrongly.
        assert download(ann)["player"]["name"] == "Ann"


def test_the_version_is_the_changelogs_latest(tmp_path):
    changelog = (RELEASED.parents[1] / "CHANGELOG.md").read_text()
    assert changelog.split("\n## ")[1].split()[0] == Site(tmp_path).manage("--version").stdout.strip()


def test_a_releases_backup_goes_into_a_site_that_has_only_laid_out_its_first_course(tmp_path, postgres_or_none):
    database = {"DATABASE_URL": postgres_or_none.new_database()} if postgres_or_none else {}
    with Site(tmp_path, **database) as site:
        assert len(site.visitor().get("/course/1/card.json").json()["holes"]) == 9
    site.manage("restore", RELEASED / SECOND / "backup.zip")
    assert site.query("SELECT count(*) FROM games_contest WHERE path LIKE '/course/%'") == [(0,)]
    assert site.query("SELECT count(*) FROM games_contest")[0][0] > 0
