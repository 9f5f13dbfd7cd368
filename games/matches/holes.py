"""Begin a hole, end its hands, and settle it, as each falls due. The caller holds the match's lock."""

from bisect import bisect_left

from games import models
from games.core.protocol.deadlines import countdown_ms, deadline, due_at
from games.core.protocol.table import Ending, Hand, Phase, Table
from games.matches.ratings import within_cap
from games.matches.settling import settle
from games.matches.tables import read_table
from games.matches.ways import WAYS
from games.models.hole import pack_times


def take_next_step(table: Table, now: int) -> bool:
    """Do the next thing that is due, and say whether there was one."""
    due, reached = due_at(table), table.hole.time(now)
    is_due = due is not None and due <= reached
    if table.phase(now) is Phase.LOBBY:
        if is_due or (_all_are_ready(table) and not table.allows.in_step):
            begin(table, now)
            return True
        return False
    if not is_due:
        return False

    for seat in table.people:
        if not seat.hand.done and (end := deadline(table, seat.hand)).at <= reached:
            end_hand(seat.hand, end.ending, end.at)
            table = table.with_hand(seat.hand.ended(end.ending, end.at))
    if all(seat.hand.done for seat in table.people) and not table.allows.in_step:
        settle(table, now)
    return True


def _all_are_ready(table: Table) -> bool:
    """Say whether every seat is taken, and all who play are ready and, unless they play alone, connected.

    A person can be ready without being connected, by asking for a rematch or a challenge.
    """
    playing = [seat for seat in table.seats if not seat.sits_out]
    if all(seat.ghost for seat in playing):
        playing = list(table.seats)
    is_awaited = not table.begins_at_once and any(seat in table.absent for seat in playing)
    return len(table.seats) == table.size and all(seat.ready for seat in playing) and not is_awaited


def begin(table: Table, now: int) -> None:
    """Start the countdown to the first hole or, between holes, to the next."""
    number = table.next_hole_number
    starts_at = now + countdown_ms(table)
    ends_at = starts_at + table.seconds * 1000 if table.seconds else None
    models.Hole.objects.filter(match=table.id, number=number).update(starts_at=starts_at, ends_at=ends_at)
    match = models.Match.objects.filter(id=table.id)
    if table.has_begun:
        match.update(hole_number=number)
    else:
        capped = table.rated and not within_cap(table, now)
        rated = table.rated and not capped and not table.is_solo
        way = WAYS[table.played_as].for_seats(len(table.seats), has_a_bot=any(seat.bot for seat in table.seats))
        match.update(begun_at=starts_at, size=len(table.seats), scope=way.scope.name, rated=rated, capped=capped)
    if len(table.people) < len(table.seats):
        for seat in read_table(table.id).seats:
            if seat.ghost:
                _schedule_ghost(seat.hand, starts_at, table.seconds * 1000)


def end_hand(hand: Hand, ending: Ending, at: int) -> None:
    models.Hand.objects.filter(id=hand.id).update(ended_at=at, ending=ending)


def _schedule_ghost(recorded: Hand, starts_at: int, limit_ms: int) -> None:
    """Store when and how a ghost's hand will end. The clock cuts its line short, as it would a person's."""
    made = bisect_left(recorded.times, limit_ms) if limit_ms else len(recorded.times)
    if made == len(recorded.times):
        end_hand(recorded, recorded.played_out or Ending.STOPPED, starts_at + max(recorded.times, default=0))
        return
    models.Hand.objects.filter(id=recorded.id).update(
        moves=recorded.moves[:made], times=pack_times(recorded.times[:made])
    )
    end_hand(recorded, Ending.TIME, starts_at + limit_ms)
