"""Moves wait here for the one thread that stores them, and are answered only after the commit."""

import asyncio
import time
from concurrent.futures import ThreadPoolExecutor
from typing import NamedTuple

from games.core.protocol.inbound import Move
from games.live.database import Unavailable, in_database
from games.live.match_topic import MatchTopic
from games.live.room import Mover
from games.live.topic import Socket
from games.live.usage import usage
from games.matches.moves import Attempt, Outcome, play

MAX_BATCH = 200
# A commit costs more than the moves in it. So a busy site commits this often at most, and a quiet one at once.
# Its processes share that rate between them, until a move would have to wait too long.
COMMIT_SECONDS, SHARED_BY = 0.008, 3


class PendingMove(NamedTuple):
    topic: MatchTopic
    socket: Socket
    player_id: int
    move: Move
    answered: asyncio.Future[None]


class Writer:
    def __init__(self) -> None:
        self._thread = ThreadPoolExecutor(max_workers=1, thread_name_prefix="moves")
        self._waiting: asyncio.Queue[PendingMove] = asyncio.Queue()  # one move from each socket at most
        self._next_commit = 0.0

    async def store(self, topic: MatchTopic, socket: Socket, player_id: int, move: Move) -> None:
        """Queue a move, and wait until it has been stored or rejected, and answered."""
        answered: asyncio.Future[None] = asyncio.get_running_loop().create_future()
        self._waiting.put_nowait(PendingMove(topic, socket, player_id, move, answered))
        await answered

    async def write_batch(self) -> None:
        batch = [await self._waiting.get()]
        if (early := self._next_commit - time.monotonic()) > 0:
            await asyncio.sleep(early)
        self._next_commit = time.monotonic() + COMMIT_SECONDS * min(usage.processes, SHARED_BY)
        while len(batch) < MAX_BATCH and not self._waiting.empty():
            batch.append(self._waiting.get_nowait())
        await self._write(batch)

    async def _write(self, batch: list[PendingMove]) -> None:
        attempts = [Attempt(waiting.topic.table, waiting.player_id, waiting.move) for waiting in batch]
        try:
            outcomes = await in_database(play, attempts, on=self._thread)
            usage.commits += 1
            for waiting, outcome in zip(batch, outcomes, strict=True):
                await _answer(waiting, outcome)
        except Exception as error:
            unanswered = [waiting for waiting in batch if not waiting.answered.done()]
            for waiting in unanswered:
                if len(batch) == 1 or isinstance(error, Unavailable):
                    waiting.answered.set_exception(error)
                else:  # One move that fails must not fail the rest.
                    await self._write([waiting])


async def _answer(waiting: PendingMove, outcome: Outcome) -> None:
    table, hand, rejection, grew = outcome
    await waiting.topic.show(table, Mover(waiting.socket, rejection))
    if grew:
        usage.moves += 1
        waiting.topic.publish_move(hand, table)
    if not waiting.answered.done():
        waiting.answered.set_result(None)
