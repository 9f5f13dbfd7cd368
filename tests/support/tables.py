"""Tables made by hand, for the pure code."""

from games.core.names.labels import Person
from games.core.protocol.table import Ending, Hand, Hole, Seat, Table
from games.core.rules.position import Position
from games.core.rules.rule import Rule
from games.matches.ways import FRIENDS
from tests.support.deals import CARDS

START = 1_000_000


def table_with(*lines, deal=CARDS, done=(), ghosts=(), seconds=600, settled_at=None, way=FRIENDS, **settings):
    """A race that began at START, with a move a second on each line."""
    settings = {"played_as": way.name, "allows": way.allows, "rule": Rule.STANDARD, "holes": 1, **settings}
    seats = []
    for number, line in enumerate(lines):
        times = tuple(range(1000, 1000 * len(line) + 1, 1000))
        hand = Hand(number, line, times, Position.reached(deal, settings["rule"], line))
        if number in done or number in ghosts:
            hand = hand.ended(Ending.STOPPED, START + 1000 * len(line))
        seats.append(
            Seat(number, number, number + 1, Person(number + 1, f"Seat {number}"), hand, ghost=number in ghosts)
        )
    hole = Hole(1, 1, "12345678901234567890", deal, START, START + seconds * 1000 if seconds else None, settled_at)
    return Table(
        id=1, code="x", revision=0, size=len(lines), seconds=seconds, hole=hole, seats=tuple(seats), **settings
    )
