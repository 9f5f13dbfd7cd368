"""A match has one rematch: the same terms, new deals, and a seat kept for each racer."""

from games import models
from games.matches.changes import changing
from games.matches.opening import deals_for, open_match
from games.matches.tables import read_table
from games.matches.terms import Terms
from games.protocol.refusals import Ground, Refused
from games.protocol.table import Seat, Table
from games.solver.dealer import Solved


def rematch(match_id: int, player_id: int) -> str:
    """Make the rematch if nobody has yet, count the asker as ready in it, and give its code."""
    table, old = read_table(match_id), models.Match.objects.get(id=match_id)
    if table.finished_at is None:
        raise Refused(Ground.NOT_FINISHED)
    if not table.allows.rematch:
        raise Refused(Ground.NO_REMATCH)
    solved = [] if table.rematch else deals_for(Terms.again(old))
    with changing(match_id) as change:
        asker = change.table.own_seat(player_id)
        following = models.Match.objects.filter(previous=old).first() or _follow(old, change.table, asker, solved)
        models.Seat.objects.filter(id=asker.id).update(wants_rematch=True)
        with changing(following.id) as there:
            if not there.table.has_begun:
                following.seats.filter(player=player_id, ghost=False).update(ready=True)
    return following.code


def _follow(old: models.Match, table: Table, asker: Seat, solved: list[Solved]) -> models.Match:
    if not solved:
        raise Refused(Ground.REMATCH_CLEARED_AWAY)
    seats = [
        models.Seat(number=number, player_id=seat.player_id, ghost=seat.ghost, wins=table.wins(seat))
        for number, seat in enumerate(table.seats)
    ]
    # Whoever asks is the host, and so can go on without a racer who has left.
    seats.sort(key=lambda seat: seat.player_id != asker.player_id)
    return open_match(Terms.again(old), solved, seats, previous=old)
