"""Play matches as people would, by a clock that this module moves."""

import random
from collections.abc import Mapping

from games.core import clock
from games.core.protocol.inbound import Move
from games.core.protocol.table import Audience
from games.core.solver.bots import Level, play
from games.matches import bots, lobby, moves, presence
from games.matches.changes import catch_up
from games.matches.tables import read_table
from games.models import Match, Player

PROCESS = "sample"
EVERY_SEAT = 0xFF
NEVER_MS = 600_000  # Every bot and ghost has finished by this long after the deal.


class PastClock:
    """This takes the place of the game's clock for the rest of the process, and moves only when it is told to."""

    def __init__(self) -> None:
        self.present = self.moment = clock.now()
        clock.now = lambda: self.moment

    def go_to(self, days_ago: float) -> None:
        self.moment = self.present - round(days_ago * clock.DAY_MS)


def play_out(match: Match, levels: Mapping[Player, Level], time: PastClock, chance: random.Random) -> None:
    """Have these players play a match of one hole to its end. Each plays as the bot of their level would."""
    while task := bots.claim():
        bots.record(task.hand_id, *play(*task))
    presence.report(match.id, PROCESS, Audience(EVERY_SEAT))
    for player in levels:
        lobby.ready(match.id, player.id)
    table = read_table(match.id)
    start = table.hole.starts_at
    assert start is not None, "everyone is here, and ready"
    planned: list[tuple[int, int, str]] = []
    for player, level in levels.items():
        line, times = play(table.own_seat(player.id).hand.position, level, chance.getrandbits(32))
        planned += [(start + after, player.id, line[: index + 1]) for index, after in enumerate(times)]
    for time.moment, player_id, line in sorted(planned):
        table = moves.play([moves.Attempt(table, player_id, Move(table.hole.number, line))])[0].table
    if table.finished_at is None:
        time.moment = start + NEVER_MS
        catch_up(match.id)
    presence.report(match.id, PROCESS, None)
