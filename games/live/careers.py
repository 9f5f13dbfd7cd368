"""Keep players' ranks and cached totals up to date, in steps that are too short to hold a move up."""

import asyncio

from games.live.database import in_database
from games.live.tasks import attempt
from games.play.careers import counting, ranks

PAUSE_SECONDS = 0.02


async def rank_those_due() -> None:
    for player_id in await in_database(ranks.due):
        await attempt(in_database(ranks.refresh, player_id))
        await asyncio.sleep(PAUSE_SECONDS)


async def close_the_blocks() -> None:
    """Fill the cache of every long history, so that no page has to after an upgrade or a restore."""
    for player in await in_database(counting.players_with_blocks):
        blocks = await in_database(counting.Blocks, player)
        while await in_database(blocks.close_the_next):  # noqa: ASYNC110  # a pause, not a poll
            await asyncio.sleep(PAUSE_SECONDS)
        await asyncio.sleep(PAUSE_SECONDS)
