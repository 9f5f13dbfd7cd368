"""A match has one rematch: the same terms, new deals, and a seat kept for each racer."""

from games import models
from games.protocol.inbound import Refused
from games.protocol.table import Kind, Seat, Table
from games.queries.tables import read_table
from games.services import deals
from games.services.changes import changing
from games.services.matches import open_match
from games.services.moves import own_seat
from games.solver.dealer import Quality, Solved


def rematch(match_id: int, player_id: int) -> str:
    """Make the rematch if nobody has yet, count the asker as ready in it, and give its code."""
    table, old = read_table(match_id), models.Match.objects.get(id=match_id)
    if table.finished_at is None:
        raise Refused("not_finished", "A rematch comes after the result.")
    if table.kind in (Kind.DAILY, Kind.CHALLENGE):
        raise Refused("one_attempt", "This deal is played once. Start a new race from the home page.")
    solved = [] if table.rematch else deals.secret(table.rule, Quality(old.quality), old.hole_count)
    with changing(match_id) as change:
        asker = own_seat(change.table, player_id)
        following = models.Match.objects.filter(previous=old).first() or _follow(old, change.table, asker, solved)
        models.Seat.objects.filter(id=asker.id).update(wants_rematch=True)
        with changing(following.id) as there:
            if not there.table.has_begun:
                following.seats.filter(player=player_id, ghost=False).update(ready=True)
    return following.code


def _follow(old: models.Match, table: Table, asker: Seat, solved: list[Solved]) -> models.Match:
    if not solved:
        raise Refused("cleared_away", "That rematch never began, and has been cleared away. Ask again for a new one.")
    match = models.Match(
        kind=Kind.PRACTICE if table.is_practice else Kind.FRIENDS,
        rule=old.rule,
        size=len(table.seats),
        seconds=old.seconds,
        hole_count=old.hole_count,
        quality=old.quality,
        blind=old.blind,
        private=old.private,
        rated=old.rated or old.capped,
        reserved=True,
        previous=old,
        series=old.series or old.code,
    )
    seats = [
        models.Seat(number=number, player_id=seat.player_id, ghost=seat.ghost, wins=table.wins(seat))
        for number, seat in enumerate(table.seats)
    ]
    # Whoever asks is the host, and so can go on without a racer who has left.
    seats.sort(key=lambda seat: seat.player_id != asker.player_id)
    return open_match(match, solved, seats)
