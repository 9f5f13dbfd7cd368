"""Let those who have a seat in a lobby get ready, start, leave, and change the terms."""

from collections.abc import Sequence

from django.db.models import F

from games.core import clock
from games.core.protocol.refusals import Cause, Refused
from games.core.protocol.table import Phase, Table
from games.core.solver.dealer import Solved
from games.matches.changes import changing
from games.matches.holes import begin
from games.matches.opening import add_hands, add_holes, columns_for, deals_for
from games.matches.presence import call_the_others
from games.matches.seating import changing_seats, close_gaps
from games.matches.tables import read_table
from games.matches.terms import Terms
from games.models import Hole, Match, Member, Seat
from games.people.members import enrolment


def ready(match_id: int, player_id: int, edition: int | None = None) -> None:
    """Mark a player as ready, unless the terms have been changed since the `edition` that they saw."""
    enrolment.take_part(match_id, player_id)
    with changing(match_id) as change:
        table = change.table
        seat = table.own_seat(player_id)
        if table.phase(change.now) is Phase.LOBBY and edition in (None, table.edition):
            Seat.objects.filter(id=seat.id).update(ready=True, sits_out=False)
    call_the_others(change.table)


def start(match_id: int, player_id: int) -> None:
    """Begin the race at the host's request, with those who are present."""
    with changing(match_id) as change:
        table = change.table
        host = table.own_seat(player_id)
        if host != table.host(change.now) or table.allows.in_step:
            raise Refused(Cause.HOST_STARTS)
        if table.has_begun:
            return
        left_out = [seat for seat in table.absent if seat != host]
        rivals = [seat for seat in table.seats if seat != host and seat not in left_out]
        # Someone whose seat was only kept for them has not agreed to race at all, and no host may risk their rating.
        needs_consent = table.reserved or table.rated
        for seat in rivals:
            if not seat.ready and (needs_consent or seat.ghost):
                raise Refused(Cause.NOT_READY, name=table.nametag(seat, host.number).name)
        if needs_consent and left_out and not rivals:
            raise Refused(Cause.AWAY, name=table.nametag(left_out[0], host.number).name)
        if (left_out or len(table.seats) < table.size) and not table.allows.inviting:
            raise Refused(Cause.SEATS_STAY)
        Seat.objects.filter(id__in=[seat.id for seat in left_out]).delete()
        Seat.objects.filter(id=host.id).update(ready=True)
        begin(read_table(match_id), change.now)


def leave(match_id: int, player_id: int, number: int) -> None:
    """Free one's own seat or, as the host, another's.

    A person who is removed has to be let in again, unless they are away and have played in the club before.
    """
    with changing_seats(match_id) as (change, _):
        table = change.table
        asker = table.own_seat(player_id)
        if number != asker.number and asker != table.host(change.now):
            raise Refused(Cause.HOST_FREES_SEATS)
        if table.has_begun:
            raise Refused(Cause.BEGUN)
        if not table.allows.leaving:
            raise Refused(Cause.SEAT_STAYS)
        if number != asker.number and not table.allows.inviting:
            raise Refused(Cause.SEATS_STAY)
        Seat.objects.filter(match=match_id, number=number).delete()
        for seat in table.people:
            if seat.number == number and seat != asker and seat.member_id:
                member = Member.objects.get(id=seat.member_id)
                is_an_absent_regular = seat in table.absent and member.seats.exists()
                if not is_an_absent_regular:
                    enrolment.require_a_knock(member)


def change_terms(match_id: int, player_id: int, terms: Terms) -> None:
    """Give a lobby new terms and new deals.

    Nobody has agreed to these terms yet, so nobody is ready, and the host cannot start until the others are.
    """
    _require_changeable_terms(read_table(match_id), player_id, terms, clock.now())  # A refusal here wastes no deals.
    solved = deals_for(terms)
    with changing(match_id) as change:
        _require_changeable_terms(change.table, player_id, terms, change.now)
        set_terms(match_id, terms, solved, change.now)


def set_terms(match_id: int, terms: Terms, solved: Sequence[Solved], now: int) -> None:
    """Store a lobby's new terms and deals. Call this within `changing`."""
    Match.objects.filter(id=match_id).update(edition=F("edition") + 1, reserved=True, **columns_for(terms))
    Hole.objects.filter(match=match_id).delete()
    add_holes(match_id, solved)
    Seat.objects.filter(match=match_id).update(ready=False, away_since=now)
    for seat in close_gaps(match_id):  # The new terms may have fewer seats.
        add_hands(seat)


def _require_changeable_terms(table: Table, player_id: int, terms: Terms, now: int) -> None:
    host = table.own_seat(player_id)
    if host != table.host(now):
        raise Refused(Cause.HOST_CHANGES_TERMS)
    if table.has_begun:
        raise Refused(Cause.BEGUN)
    if not table.allows.inviting:
        raise Refused(Cause.TERMS_STAY)
    if len(table.seats) > terms.seats:
        raise Refused(Cause.TOO_FEW_SEATS)
    for seat in table.seats:
        if terms.rated and (seat.person.is_guest or seat.bot):
            raise Refused(Cause.NOT_ALL_ACCOUNTS, name=table.nametag(seat, host.number).name)
