"""Start and close a tournament's holes. Once the first has started, the tournament comes to an end whoever leaves."""

import logging

from django.db import InterfaceError, OperationalError
from django.db.models import Exists, F, OuterRef, Q, QuerySet

from games.core import clock
from games.core.protocol.deadlines import COUNTDOWN_MS
from games.core.protocol.refusals import Cause, Refused
from games.infrastructure.outbox import notifications
from games.infrastructure.outbox.notifications import Occasion
from games.models import Hand, Hole, Seat, Subscription, Tournament
from games.models.prepared import prepared
from games.play.tournaments import settling, stopping
from games.play.tournaments.changes import changing, lock_its_matches
from games.play.tournaments.entrants import entries_in
from games.play.tournaments.pace import end_of_a_break
from games.play.tournaments.reading import read_field

logger = logging.getLogger(__name__)

FROM_PRACTICE_MS = 10_000  # The countdown is this long if an entrant has to be fetched from a hand alone.
FROM_AWAY_MS = 20_000  # It is this long if a notification has to call an entrant.
LAST_SECONDS_MS = 15_000
REMOVED_MS = 60_000  # A hole waits so long for one who has been removed, in case that was a mistake.


def start(tournament: Tournament) -> None:
    with changing(tournament) as tournament:
        if tournament.finished_at is not None:
            raise Refused(Cause.TOURNAMENT_OVER)
        if tournament.ends_at is not None:
            raise Refused(Cause.HOLE_OPEN)
        if not entries_in(tournament).exists():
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


def cut_short(tournament: Tournament, hole: int | None = None) -> None:
    """Leave the open hole a few last seconds, which are the warning to those who are still playing."""
    with changing(tournament) as tournament:
        ends_at = stopping.require_open(tournament, hole)
        matches = lock_its_matches(tournament)
        last_seconds_from = max(clock.now(), tournament.started_at or 0)
        tournament.cut_at = tournament.due_at = min(ends_at, last_seconds_from + LAST_SECONDS_MS)
        Hole.objects.filter(match__in=matches, number=tournament.hole).update(ends_at=tournament.cut_at)
        matches.update(revision=F("revision") + 1)


def do_what_is_due() -> None:
    """Start or close a hole in every tournament where that is due. A timer or the sweep calls this."""
    for tournament in prepared(_due)(clock.now()).all():
        try:
            _take_the_next_step(tournament)
        except (OperationalError, InterfaceError):
            raise
        except Exception:  # A fault in one tournament must not hold up the others.
            logger.exception("Tournament %s could not go on", tournament.id)


def _take_the_next_step(tournament: Tournament) -> None:
    with changing(tournament) as tournament:
        if not _due(clock.now()).filter(id=tournament.id).exists():
            return
        if tournament.ends_at is not None:
            _close(tournament)
        elif entries_in(tournament).exists():
            _start(tournament)
        else:
            stopping.finish_after_the_closed_holes(tournament)


def _due(now: int) -> QuerySet[Tournament]:
    just_removed = Q(seat__match__entry__admitted_at__gt=now - REMOVED_MS)
    open_hands = Hand.objects.filter(
        Q(seat__match__is_withdrawn=False) | just_removed,
        seat__match__entry__contest=OuterRef("contest"),
        hole__number=OuterRef("hole"),
        ended_at=None,
        seat__player__is_active=True,
    )
    all_are_done = Q(~Exists(open_hands), closed_at=None)
    return Tournament.objects.filter(Q(due_at__lte=now) | all_are_done, due_at__isnull=False)


def _start(tournament: Tournament) -> None:
    matches = lock_its_matches(tournament)
    tournament.hole += 1
    countdown_ms, tournament.is_taken_back = _countdown_ms(tournament), False
    tournament.started_at, tournament.cut_at, tournament.closed_at = clock.now() + countdown_ms, None, None
    tournament.due_at = tournament.ends_at
    holes = Hole.objects.filter(match__in=matches, number=tournament.hole)
    holes.update(starts_at=tournament.started_at, ends_at=tournament.ends_at)
    matches.filter(begun_at=None).update(begun_at=tournament.started_at)
    matches.update(hole_number=tournament.hole, revision=F("revision") + 1)
    if tournament.hole == 1:
        entrants = tournament.club.members.filter(seats__match__in=matches)
        notifications.post(Occasion.TOURNAMENT, tournament.club_id, entrants)


def _countdown_ms(tournament: Tournament) -> int:
    """Return the entrants who are not at their tables the time to get there."""
    entries = entries_in(tournament)
    away = entries.exclude(match__presences__seats__gt=0).values("player")
    if tournament.hole == 1 and Subscription.objects.filter(player__in=away).exists():
        return FROM_AWAY_MS
    elsewhere = Seat.objects.filter(ghost=False, match__contest=None, match__presences__seats__gt=0)
    return FROM_PRACTICE_MS if elsewhere.filter(player__in=entries.values("player")).exists() else COUNTDOWN_MS


def _close(tournament: Tournament) -> None:
    matches = lock_its_matches(tournament)
    now = clock.now()
    settling.settle(tournament, now)
    matches.update(revision=F("revision") + 1)
    tournament.closed_at, tournament.due_at = now, end_of_a_break(now, is_automatic=tournament.is_automatic)
    if tournament.hole == tournament.holes:
        settling.finish(tournament, now)
