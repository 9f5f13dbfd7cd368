import random
from contextlib import suppress
from pathlib import Path
from zipfile import ZipFile

import pytest

from golfsite.storage import backups

RELEASED = Path(__file__).parents[1] / "released/a55c18e/backup.zip"


def contents(backup):
    with backup:
        return {name: backup.read(name) for name in backup.namelist()}


def test_a_flipped_byte_is_refused_or_changes_nothing(tmp_path):
    whole, file, chance = RELEASED.read_bytes(), tmp_path / "golf.zip", random.Random(1)
    listing = range(len(whole) - 1200, len(whole))
    opened = []
    for at in [*chance.sample(range(len(whole)), 30), *chance.sample(listing, 30)]:
        file.write_bytes(whole[:at] + bytes([whole[at] ^ 0xFF]) + whole[at + 1 :])
        with suppress(backups.Unreadable):
            opened.append(contents(backups.open_checked(file)))
    assert 0 < len(opened) < 30
    assert all(each == contents(ZipFile(RELEASED)) for each in opened)


def test_a_backup_from_a_later_version_says_so(tmp_path):
    with ZipFile(tmp_path / "golf.zip", "w") as backup:
        backup.writestr("schema", "9999_later")
    with pytest.raises(backups.Unreadable, match="later version"):
        backups.open_checked(tmp_path / "golf.zip")
