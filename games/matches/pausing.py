"""Give an outage back to everything that was in play, by moving its stored times on.

Every deadline follows from those times, and so does a hand's time and a ghost's pace. None of them knows of outages.
"""

from django.db.models import Exists, F, Max, OuterRef, Q, QuerySet

from games.core import clock
from games.matches.ways import AT_OWN_PACE, QUICK
from games.models import Entry, Hand, Hole, Match, Ticket, Tournament
from games.models.hole import unpack_times
from games.models.locks import lock_club, lock_matches, lock_queue

# The clocks stand still for this long after the site is back. A page waits up to 3 seconds between its tries, a try
# at a machine that was off can take 4 more, and a small machine needs some 6 to take back a crowd of 500.
RECONNECT_MS = 15_000


def pause(since: int | None) -> None:
    """Stop the clocks from `since` until the pages have had time to reconnect.

    `since` is the last moment at which they are known to have run, or None if none was stored. The caller has begun a
    transaction, and has locked no club or match.
    """
    tournaments = Tournament.objects.filter(due_at__isnull=False)
    matches = Match.objects.filter(Q(begun_at__isnull=False) | Q(kind=QUICK.name), finished_at=None)
    # A hand at its player's own pace has no deadline, and stays open for as long as it is left.
    matches = matches.exclude(kind__in=AT_OWN_PACE)
    lock_queue()
    for club_id in sorted(tournaments.values_list("club", flat=True)):
        lock_club(club_id)
    lock_matches(list(matches.values_list("id", flat=True)))

    holes, now = _present_holes(matches), clock.now()
    if since is None:
        since = min(now, holes.aggregate(latest=Max("starts_at", default=now))["latest"])
    resumes_at = now + RECONNECT_MS

    # Clocks that were still standing after an earlier outage are owed less than those that have started since.
    standing = matches.filter(id__in=holes.filter(resumes_at__gt=since).values("match"))
    is_standing = Exists(standing.filter(contest=OuterRef("contest")))
    _give_back(standing, tournaments.filter(is_standing), since, resumes_at)
    _give_back(matches.exclude(id__in=standing), tournaments.filter(~is_standing), since, resumes_at)
    holes.update(resumes_at=resumes_at)
    matches.update(revision=F("revision") + 1)


def _present_holes(matches: QuerySet[Match]) -> QuerySet[Hole]:
    return Hole.objects.filter(match__in=matches, number=F("match__hole_number"), starts_at__isnull=False)


def _give_back(matches: QuerySet[Match], tournaments: QuerySet[Tournament], since: int, resumes_at: int) -> None:
    """Move their times on, so that the moment at which their clocks stopped becomes `resumes_at`."""
    holes = _present_holes(matches)
    lost_ms = max(0, resumes_at - max(since, _reached_by(holes)))
    _move_on(holes, lost_ms, "starts_at", "ends_at", "settled_at")
    _move_on(Hand.objects.filter(hole__in=holes), lost_ms, "ended_at", "paused_ms")
    _move_on(tournaments, lost_ms, "started_at", "cut_at", "due_at")
    _move_on(Entry.objects.filter(match__in=matches, admitted_at__gt=0), lost_ms, "admitted_at")
    # A pair from the queue has only so long to come and to get ready.
    _move_on(matches.filter(begun_at=None), lost_ms, "created_at")
    _move_on(Ticket.objects.filter(match__in=matches), lost_ms, "seen_at")


def _reached_by(holes: QuerySet[Hole]) -> int:
    """Return the latest moment that play on these holes is known to have reached, since no clock may go back past it.

    That is when a person last ended a hand, the end of an earlier pause, or just after the last move. So a move that
    was stored before an outage cannot tie with one that was made during it.
    """
    hands = Hand.objects.filter(hole__in=holes, seat__ghost=False)
    moments: list[int] = [holes.aggregate(latest=Max("resumes_at", default=0))["latest"]]
    for starts_at, times, ended_at in hands.values_list("hole__starts_at", "times", "ended_at"):
        moments += [ended_at or 0, *(starts_at + time + 1 for time in unpack_times(times)[-1:])]
    return max(moments)


def _move_on(rows: QuerySet[Hole | Hand | Tournament | Entry | Match | Ticket], by_ms: int, *fields: str) -> None:
    """Add to these fields of each row. A field that is null stays null."""
    rows.update(**{field: F(field) + by_ms for field in fields})
