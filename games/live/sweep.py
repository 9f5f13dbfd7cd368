"""Run the background jobs that every process does for the whole site, whether or not anyone is connected."""

import asyncio
from collections.abc import Callable
from functools import partial

from django.conf import settings
from django.db import transaction

from games.core import clock
from games.infrastructure.bus import bus
from games.infrastructure.jobs import QUEUES
from games.lifecycle import steps, tidying
from games.live import careers
from games.live.database import in_database
from games.live.demo import Demo
from games.live.outbox import Outbox
from games.live.recounts import recount_the_clubs
from games.live.tasks import attempt, repeat, spawn
from games.live.usage import usage
from games.matches import finding, presence
from games.matches.changes import catch_up
from games.matches.downtime import downtime
from games.play.notifications import subscriptions
from games.play.tournaments import holes as tournament_holes
from games.play.turns import closing

SWEEP_SECONDS = 2
OUTBOX_SECONDS = 1
REMINDERS_SECONDS = 20
TIDY_SECONDS = 3600


async def sweep_for_ever() -> None:
    if not settings.REDIS_URL:  # Then there is no other process, and whatever is listed died before this one began.
        spawn(in_database(presence.forget_dead_processes, bus.name, 0))
    if settings.IS_DEMO:
        spawn(repeat(Demo().go_on, 1))
    await asyncio.gather(
        repeat(_heartbeat, SWEEP_SECONDS),
        repeat(_stop_idle_helpers, SWEEP_SECONDS),
        repeat(_tidy, TIDY_SECONDS),
        repeat(partial(in_database, presence.forget_dead_processes, bus.name), SWEEP_SECONDS),
        repeat(_settle_what_is_due, SWEEP_SECONDS),
        repeat(_close_the_turns, SWEEP_SECONDS),
        repeat(recount_the_clubs, SWEEP_SECONDS),
        repeat(partial(_in_batches, steps.go_on_deleting), SWEEP_SECONDS),
        repeat(careers.rank_those_due, SWEEP_SECONDS),
        repeat(partial(in_database, tournament_holes.do_what_is_due), SWEEP_SECONDS),
        repeat(partial(in_database, subscriptions.post_daily_reminders), REMINDERS_SECONDS),
        repeat(Outbox().send_what_is_due, OUTBOX_SECONDS),
    )


async def _heartbeat() -> None:
    await in_database(_store_both_heartbeats, usage.figures())
    await in_database(usage.store_the_counts)
    usage.processes = len(await in_database(presence.processes))


def _store_both_heartbeats(figures: dict[str, float]) -> None:
    """Store this process's heartbeat and the site's in one commit. The site's is last, since all wait for its row."""
    with transaction.atomic():
        presence.heartbeat(bus.name, figures)
        downtime.beat()


async def _stop_idle_helpers() -> None:
    for queue in QUEUES.values():
        queue.stop_if_idle()


async def _settle_what_is_due() -> None:
    for match_id in await in_database(finding.due, clock.now()):
        await attempt(in_database(catch_up, match_id))


async def _close_the_turns() -> None:
    for club in await in_database(closing.clubs_with_turns_due):
        await attempt(in_database(closing.close_what_is_due, club))


async def _tidy() -> None:
    await _in_batches(tidying.tidy)
    await careers.close_the_blocks()


async def _in_batches(do_a_batch: Callable[[], bool]) -> None:
    """Repeat some work until it says that there is no more, with pauses in which moves have the database."""
    while await in_database(do_a_batch):  # noqa: ASYNC110  # This is a pause between batches, and no poll.
        await asyncio.sleep(0.1)
