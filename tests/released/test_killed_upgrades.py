"""An upgrade that is killed at any point is finished by the next start, with the same data as one that was not."""

import pkgutil
import subprocess
import sys
from functools import cache

import pytest

import games.migrations
from tests.support.released import (
    FIRST,
    RELEASED,
    SECOND,
    contents,
    leave_released_data,
    site_of_a_later_version,
    upgrade_backups,
)

pytestmark = [pytest.mark.server, pytest.mark.long, pytest.mark.timeout(600)]

MIGRATIONS = [*sorted(module.name for module in pkgutil.iter_modules(games.migrations.__path__)), "9999_later"]


def migrations_since(release):
    return MIGRATIONS[MIGRATIONS.index(contents(RELEASED / release / "backup.zip")["schema"].decode()) + 1 :]


def upgrade(release, folder, postgres, killing):
    """Upgrade the release's data to a later version. Return the site, the points of the kills, and the data after."""
    site = site_of_a_later_version(folder, **leave_released_data(release, folder, postgres))
    command = [sys.executable, "-m", "tests.support.killing_upgrades", killing, folder / "after.zip"]
    points = subprocess.run(command, env=site.environment, check=True, stdout=subprocess.PIPE, text=True).stdout
    return site, points.splitlines(), contents(folder / "after.zip")


@pytest.fixture(scope="module")
def upgraded_in_peace(tmp_path_factory):
    return cache(lambda release: upgrade(release, tmp_path_factory.mktemp("peace"), None, "nothing")[2])


def comparable(data, postgres):
    """Leave the ids out on PostgreSQL, which does not give out again those of a transaction that it rolled back."""
    if postgres is None:
        return data
    return {
        name: sorted(repr(without_ids(row)) for row in part) if name.endswith(".jsonl") else part
        for name, part in data.items()
    }


def without_ids(value):
    if not isinstance(value, dict):
        return value
    return [(key, without_ids(value[key])) for key in sorted(value) if key != "id" and not key.endswith("_id")]


@pytest.mark.parametrize("release", [FIRST, SECOND])
def test_an_upgrade_that_is_killed_at_every_step_ends_with_its_data_and_its_first_backup(
    tmp_path, release, postgres_or_none, upgraded_in_peace
):
    site, points, data = upgrade(release, tmp_path, postgres_or_none, "this-version")
    assert points == ["in the backup", "after the backup", *migrations_since(release), "after the last migration"]
    assert comparable(data, postgres_or_none) == comparable(upgraded_in_peace(release), postgres_or_none)
    assert [contents(file) for file in upgrade_backups(site)] == [contents(RELEASED / release / "backup.zip")]


def test_what_the_released_version_left_when_it_was_killed_is_finished_too(
    tmp_path, postgres_or_none, upgraded_in_peace
):
    _, points, data = upgrade(FIRST, tmp_path, postgres_or_none, "released-version")
    assert "0016_tournaments after its commit" in points
    assert [point.split()[0] for point in points] + migrations_since(SECOND) == migrations_since(FIRST)
    assert comparable(data, postgres_or_none) == comparable(upgraded_in_peace(FIRST), postgres_or_none)
