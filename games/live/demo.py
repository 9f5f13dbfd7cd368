"""The demo keeps a race between the bots, and a tournament, always running."""

from bisect import bisect_right

from games import clock
from games.jobs import BOTS
from games.live.database import in_database
from games.matches import bots
from games.rules.line import Line
from games.rules.position import Position
from games.solver.bots import play
from games.tournaments import demo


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
