"""Start and close a tournament's holes. Once the first has started, the tournament runs to its end whoever leaves."""

from django.db.models import Exists, F, OuterRef, Q, QuerySet

from games import clock
from games.models import Hand, Hole, Match, Tournament
from games.models.locks import lock_matches
from games.outbox import notifications
from games.outbox.notifications import Occasion
from games.protocol.deadlines import COUNTDOWN_MS
from games.protocol.refusals import Cause, Refused
from games.tournaments import settling
from games.tournaments.changes import changing
from games.tournaments.entrants import entries_in
from games.tournaments.reading import read_field

BREAK_MS = 30_000
ORGANISER_MS = 600_000  # After this long, a break ends without waiting for the organiser.


def start(tournament: Tournament) -> None:
    with changing(tournament) as tournament:
        if tournament.finished_at is not None:
            raise Refused(Cause.TOURNAMENT_OVER)
        if tournament.ends_at is not None:
            raise Refused(Cause.HOLE_OPEN)
        if not tournament.hole and not entries_in(tournament).exists():
            raise Refused(Cause.NO_ENTRANTS)
        _start(tournament)


def end_the_wait(tournament: Tournament) -> None:
    """Close a hole that only absentees are holding up."""
    with changing(tournament) as tournament:
        if tournament.started_at is None or tournament.ends_at is None:
            return
        now, playing = clock.now(), read_field(tournament.contest_id).playing
        if now < tournament.started_at or not all(entrant.is_absent(now) for entrant in playing):
            raise Refused(Cause.NOT_ONLY_ABSENTEES)
        _close(tournament)


def set_pace(tournament: Tournament, *, is_automatic: bool) -> None:
    with changing(tournament) as tournament:
        tournament.is_automatic = is_automatic
        if tournament.closed_at is not None and tournament.finished_at is None:
            tournament.due_at = _end_of_a_break(tournament, clock.now())


def do_what_is_due() -> None:
    """Start or close a hole in every tournament where that is due. A timer or the sweep calls this."""
    for tournament in _due():
        with changing(tournament) as tournament:
            if _due().filter(id=tournament.id).exists():
                (_start if tournament.ends_at is None else _close)(tournament)


def _due() -> QuerySet[Tournament]:
    open_hands = Hand.objects.filter(
        seat__match__entry__contest=OuterRef("contest"),
        hole__number=OuterRef("hole"),
        ended_at=None,
        seat__match__is_withdrawn=False,
        seat__player__is_active=True,
    )
    all_are_done = Q(~Exists(open_hands), closed_at=None)
    return Tournament.objects.filter(Q(due_at__lte=clock.now()) | all_are_done, due_at__isnull=False)


def _start(tournament: Tournament) -> None:
    matches = _lock_its_matches(tournament)
    tournament.hole += 1
    tournament.started_at, tournament.closed_at = clock.now() + COUNTDOWN_MS, None
    tournament.due_at = tournament.ends_at
    holes = Hole.objects.filter(match__in=matches, number=tournament.hole)
    holes.update(starts_at=tournament.started_at, ends_at=tournament.ends_at)
    matches.filter(begun_at=None).update(begun_at=tournament.started_at)
    matches.update(hole_number=tournament.hole, revision=F("revision") + 1)
    if tournament.hole == 1:
        entrants = tournament.club.members.filter(seats__match__in=matches)
        notifications.post(Occasion.TOURNAMENT, tournament.club_id, entrants)


def _close(tournament: Tournament) -> None:
    matches = _lock_its_matches(tournament)
    now = clock.now()
    settling.settle(tournament, now)
    matches.update(revision=F("revision") + 1)
    tournament.closed_at, tournament.due_at = now, _end_of_a_break(tournament, now)
    if tournament.hole == tournament.holes:
        settling.finish(tournament, now)


def _end_of_a_break(tournament: Tournament, began_at: int) -> int:
    return began_at + (BREAK_MS if tournament.is_automatic else ORGANISER_MS) - COUNTDOWN_MS


def _lock_its_matches(tournament: Tournament) -> QuerySet[Match]:
    matches = Match.objects.filter(contest=tournament.contest_id)
    lock_matches(list(matches.values_list("id", flat=True)))
    return matches
