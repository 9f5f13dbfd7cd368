"""A disk with no room, a database with too few rights, and a backup that was killed."""

import subprocess
import sys

import psycopg
import pytest

from tests.support.programs import eventually
from tests.support.site import Site

# A test cannot fill a disk. With this limit files can still be made, and writing much to one fails in the same calls.
WITH_NO_ROOM = """
import resource, sys
from golfsite.cli import main
sys.dont_write_bytecode = True
resource.setrlimit(resource.RLIMIT_FSIZE, (4096, 4096))
main()
"""


def failure_of(site, *arguments):
    with pytest.raises(subprocess.CalledProcessError) as failed:
        site.manage(*arguments, timeout=120)
    return failed.value


@pytest.mark.server
def test_a_data_folder_with_no_room_is_one_line_from_the_start_and_from_the_doctor(tmp_path):
    site = Site(tmp_path, command=(sys.executable, "-c", WITH_NO_ROOM))
    (line,) = failure_of(site, "serve", "--port", "0").stderr.splitlines()
    assert f"Cannot write in {tmp_path}/data: File too large" in line
    assert failure_of(site, "doctor", "--port", "0").stdout.startswith("WRONG  Data folder: Cannot write")


def test_a_user_who_may_not_make_tables_is_told_in_one_line(tmp_path, postgres):
    url = postgres.new_database()
    with psycopg.connect(url, autocommit=True) as database:
        database.execute("CREATE ROLE visitor LOGIN")
        database.execute(f"GRANT ALL ON DATABASE {database.info.dbname} TO visitor")
    (line,) = failure_of(Site(tmp_path, DATABASE_URL=url.replace("golf@", "visitor@")), "migrate").stderr.splitlines()
    assert "permission denied for schema public. The user in DATABASE_URL must own the database." in line


def test_daily_backups_are_on_by_default_and_leave_no_killed_ones_draft(new_site, tmp_path):
    folder = tmp_path / "data/backups"
    with new_site(tmp_path, GOLF_BACKUP_DIR="") as site:
        site.visitor().create()
        site.stop()
        (draft := folder / ".golf-daily-2020-01-01.zip.draft-x").mkdir()
        (draft / "backup").touch()
        site.start()
        eventually(lambda: [each.name[:11] for each in folder.iterdir() if each.name != ".lock"] == ["golf-daily-"], 90)
