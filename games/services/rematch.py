"""A match has one rematch: the same terms, new deals, and a seat kept for each racer."""

from games import models
from games.protocol.inbound import Refused
from games.protocol.table import Kind, Seat, Table
from games.rules.deal import secret_number
from games.services.changes import changing
from games.services.matches import open_match
from games.services.moves import own_seat


def rematch(match_id: int, player_id: int) -> str:
    """Make the rematch if nobody has yet, count the asker as ready in it, and give its code."""
    with changing(match_id) as change:
        table = change.table
        asker = own_seat(table, player_id)
        if table.finished_at is None:
            raise Refused("not_finished", "A rematch comes after the result.")
        following = models.Match.objects.filter(previous=match_id).first() or _follow(table, asker)
        models.Seat.objects.filter(id=asker.id).update(wants_rematch=True)
        with changing(following.id) as there:
            if not there.table.has_begun:
                following.seats.filter(player=player_id, ghost=False).update(ready=True)
    return following.code


def _follow(table: Table, asker: Seat) -> models.Match:
    old = models.Match.objects.get(id=table.id)
    match = models.Match(
        kind=Kind.FRIENDS if old.kind == Kind.QUICK else old.kind,
        rule=old.rule,
        size=len(table.seats),
        seconds=old.seconds,
        hole_count=old.hole_count,
        blind=old.blind,
        private=old.private,
        rated=old.rated or old.capped,
        reserved=True,
        previous=old,
        series=old.series or old.code,
    )
    seats = [
        models.Seat(number=number, player_id=seat.player_id, wins=table.wins(seat))
        for number, seat in enumerate(table.seats)
    ]
    # Whoever asks is the host, and so can go on without a racer who has left.
    seats.sort(key=lambda seat: seat.player_id != asker.player_id)
    return open_match(match, [secret_number() for _ in range(old.hole_count)], seats)
