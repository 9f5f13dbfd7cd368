"""Upgrade a site again and again, and kill each try with SIGKILL. It prints where each one was killed.

Run it with a site's environment: `python -m tests.support.killing_upgrades HOW BACKUP`. HOW is a key of WAYS, and the
upgraded data is written to BACKUP. Django is set up once and each try is a fork, which is far cheaper than a new start.
"""

import gc
import io
import os
import random
import signal
import sys
import traceback
from contextlib import redirect_stdout
from functools import partial
from pathlib import Path

from games.core import clock
from games.core.protocol import codes

clock.now = lambda: 1_800_000_000_000  # Upgrades can then be compared, even if a migration stores the time.
codes.secrets = random.Random(1)  # The same goes for one that makes codes. Each fork starts from this state.

import django  # noqa: E402

django.setup()

from django.core.management import call_command  # noqa: E402
from django.core.management.commands import migrate  # noqa: E402
from django.db import connection  # noqa: E402
from django.db.migrations.loader import MigrationLoader  # noqa: E402

from golfsite.management.commands.migrate import bring_up_to_date  # noqa: E402
from golfsite.storage import backups, upgrade_backups  # noqa: E402

LAST_MIGRATION_OF_0_2_0 = "0016_tournaments"


def run_in_a_fork(step, spared=None):
    """Run the step, kill it at its first point that is not spared, and give that point. With no list, let it finish."""
    reader, writer = os.pipe()
    if (child := os.fork()) == 0:
        try:
            with redirect_stdout(io.StringIO()), connection.execute_wrapper(Killer(spared, writer)):
                step()
        except BaseException:
            traceback.print_exc()
            os._exit(1)
        os._exit(0)
    os.close(writer)
    with os.fdopen(reader) as pipe:
        point = pipe.read()
    assert os.waitstatus_to_exitcode(os.waitpid(child, 0)[1]) == (-signal.SIGKILL if point else 0)
    return point


class Killer:
    """Kill this process just before a statement.

    A migration's point is just before its record. That is before its commit if the two are one transaction, and is
    between the commit and the record if they are not.
    """

    def __init__(self, spared, pipe):
        self.spared, self.pipe = spared, pipe
        self.has_migrated = False

    def __call__(self, execute, sql, parameters, many, context):
        point = self.point_at(str(sql), parameters)
        if point and self.spared is not None and point not in self.spared:
            os.write(self.pipe, point.encode())
            os.kill(os.getpid(), signal.SIGKILL)
        return execute(sql, parameters, many, context)

    def point_at(self, sql, parameters):
        if 'FROM "games_seat"' in sql and (upgrade_backups.FOLDER / "draft").exists():
            return "in the backup"
        if sql.startswith('INSERT INTO "django_migrations"'):
            if parameters[0] == upgrade_backups.UNFINISHED:
                return "after the backup"
            self.has_migrated = True
            return parameters[1] if connection.in_atomic_block else f"{parameters[1]} after its commit"
        if sql.startswith('DELETE FROM "django_migrations"') and self.has_migrated:
            return "after the last migration"
        return None


def kill_this_version():
    """Let each try get one point further than the last."""
    points = []
    while point := run_in_a_fork(bring_up_to_date, spared=points):
        points.append(point)
    return points


def kill_the_released_version():
    """Kill Django's own `migrate`, which 0.2.0 ran, at each of 0.2.0's migrations, and have this version go past it."""
    points = []
    as_released = partial(call_command, migrate.Command(), "games", LAST_MIGRATION_OF_0_2_0, verbosity=0)
    while point := run_in_a_fork(as_released, spared=[]):
        points.append(point)
        run_in_a_fork(partial(bring_up_to_date, "games", point.split()[0], back_up=False))
    run_in_a_fork(bring_up_to_date)
    return points


def kill_nothing():
    run_in_a_fork(bring_up_to_date)
    return []


WAYS = {"this-version": kill_this_version, "released-version": kill_the_released_version, "nothing": kill_nothing}

if __name__ == "__main__":
    _, way, backup = sys.argv
    MigrationLoader(None)  # This imports the migrations once, for all of the forks.
    gc.disable()  # A fork is short-lived, and collecting would make it copy all of its parent's memory.
    points_of_the_kills = WAYS[way]()
    run_in_a_fork(partial(backups.write, Path(backup)))
    print(*points_of_the_kills, sep="\n")
