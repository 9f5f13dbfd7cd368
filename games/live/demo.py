"""The demo keeps a race between the bots, and a tournament, always running."""

from bisect import bisect_right

from games.core import clock
from games.core.rules.line import Line
from games.core.rules.position import Position
from games.core.solver.bots import play
from games.infrastructure.jobs import BOTS
from games.live.database import in_database
from games.matches import bots
from games.play.tournaments import demo


class Demo:
    def __init__(self) -> None:
        self._lines: dict[int, tuple[Line, tuple[int, ...]]] = {}  # by the hand's id

    async def go_on(self) -> None:
        """Make sure that the bots have a race, and play the moves that are due in the demo's tournament."""
        await in_database(bots.exhibition)
        playing = await in_database(demo.open_hands)
        if not playing:
            self._lines.clear()
        for table, level in playing:
            hand = table.seats[0].hand
            if hand.id not in self._lines:
                opening = Position.opening(table.hole.deal, table.rule)
                self._lines[hand.id] = await BOTS.run_async(play, opening, level, hand.id)
            line, times = self._lines[hand.id]
            await in_database(demo.play, table, line[: bisect_right(times, clock.now() - (table.hole.starts_at or 0))])
