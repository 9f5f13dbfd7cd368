"""Count afresh the clubs that have asked for it, in steps that are too short to hold a move up."""

import asyncio

from games.live.database import in_database
from games.live.tasks import attempt
from games.matches import recounting
from games.people.members.standings import Recount

PAUSE_SECONDS = 0.02


async def recount_the_clubs() -> None:
    for recount in await in_database(recounting.recounts_due):
        await attempt(_make(recount))
        await asyncio.sleep(PAUSE_SECONDS)


async def _make(recount: Recount) -> None:
    while await in_database(recount.go_on):  # noqa: ASYNC110  # a pause between batches, not a poll
        await asyncio.sleep(PAUSE_SECONDS)
    await in_database(recounting.finish, recount)
