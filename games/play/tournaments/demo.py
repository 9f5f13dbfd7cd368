"""Keep a demo tournament always on, with the bots' lines played by guests who are named after them."""

from typing import NamedTuple

from games.core import clock
from games.core.protocol.inbound import Move
from games.core.protocol.table import Table
from games.core.solver.bots import Level
from games.matches import moves
from games.matches.tables import read_tables
from games.models import Club, Tournament
from games.people.players.guests import new_guest
from games.play.tournaments import entrants, holes, opening, pace
from games.play.tournaments.reading import read_field

PLAN = opening.Plan("Golf Open", seconds=180, is_automatic=True)
EACH_LEVEL, PODIUM_MS = 4, 40_000


class Playing(NamedTuple):
    table: Table
    level: Level


def tournament() -> Tournament | None:
    """Return the latest tournament of the first club that has held one, or None if no club has."""
    club = Club.objects.filter(holds_tournaments=True).order_by("id").first()
    return club.tournaments.latest("number") if club else None


def current_or_first() -> Tournament:
    if present := tournament():
        return present
    first = opening.create(new_guest("Caddie"), PLAN)
    for number in range(1, EACH_LEVEL + 1):
        for level in Level:
            entrants.enter(first, new_guest(f"{level.bot_name} {number}"))
    return first


def open_hands() -> list[Playing]:
    """Return the bots' open hands, after starting the tournament or opening the next one if it is time to."""
    present = current_or_first()
    first = present.club.tournaments.get(number=1)
    bot_entries = list(first.contest.entries.select_related("player").order_by("id")[: EACH_LEVEL * len(Level)])
    if present.finished_at and clock.now() >= present.finished_at + PODIUM_MS:
        present = opening.hold_again(present, PLAN)
    if not present.hole:
        for entry in bot_entries:
            entrants.enter(present, entry.player)
        if clock.now() >= present.created_at + pace.BREAK_MS:
            holes.start(present)
    levels = {entry.player_id: level for entry, level in zip(bot_entries, [*Level] * EACH_LEVEL, strict=False)}
    playing = [entrant.match_id for entrant in read_field(present.contest_id).playing if entrant.player_id in levels]
    return [Playing(table, levels[table.seats[0].player_id]) for table in read_tables(playing)]


def play(table: Table, line: str) -> None:
    moves.play([moves.Attempt(table, table.seats[0].player_id, Move(table.hole.number, line))])
