"""Start and close a tournament's holes. It comes to an end whoever leaves, and never scores an empty room by itself."""

import logging
from contextlib import suppress

from django.db import InterfaceError, OperationalError
from django.db.models import Exists, F, Max, OuterRef, Q, QuerySet

from games.core import clock
from games.core.protocol.deadlines import COUNTDOWN_MS
from games.core.protocol.refusals import Cause, Refused
from games.core.protocol.table import Ending
from games.infrastructure.outbox import notifications
from games.infrastructure.outbox.notifications import Occasion
from games.models import Hand, Hole, Tournament
from games.models.outbox import reachable
from games.play.tournaments import elsewhere, settling, stopping
from games.play.tournaments.changes import changing, lock_its_matches
from games.play.tournaments.entrants import entries_in
from games.play.tournaments.pace import end_of_a_break
from games.play.tournaments.reading import read_field

logger = logging.getLogger(__name__)

FROM_PRACTICE_MS = 10_000  # The countdown is this long if an entrant has to be fetched from another hand.
FROM_AWAY_MS = 20_000  # It is this long if a notification has to call an entrant.
LAST_SECONDS_MS = 15_000
REMOVED_MS = 60_000  # A hole waits so long for one who has been removed, in case that was a mistake.
ABANDONED_MS = 6 * 3_600_000  # A tournament ends with its results so far after a break this long with no organiser.


def start(tournament: Tournament) -> None:
    with changing(tournament) as tournament:
        if tournament.finished_at is not None:
            raise Refused(Cause.TOURNAMENT_OVER)
        if tournament.ends_at is not None:
            raise Refused(Cause.HOLE_OPEN)
        if not entries_in(tournament).exists():
            raise Refused(Cause.NO_ENTRANTS)
        _start(tournament, is_self_started=False)
    elsewhere.put_hands_down(tournament)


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
    for tournament in _due(clock.now()):
        try:
            _take_the_next_step(tournament)
        except (OperationalError, InterfaceError):
            raise
        except Exception:  # A fault in one tournament must not hold up the others.
            logger.exception("Tournament %s could not go on", tournament.id)


def _take_the_next_step(tournament: Tournament) -> None:
    if _has_been_dealt_to_an_empty_room(tournament):
        with suppress(Refused):  # Another process was quicker.
            stopping.take_back(tournament, tournament.hole)
        return
    with changing(tournament) as tournament:
        if not _due(clock.now()).filter(id=tournament.id).exists():
            return
        if tournament.ends_at is not None:
            _close(tournament)
        else:
            _end_the_break(tournament)
    if tournament.ends_at is not None:
        elsewhere.put_hands_down(tournament)


def _has_been_dealt_to_an_empty_room(tournament: Tournament) -> bool:
    """Say whether the open hole started by itself, and nobody has made a move in it or ended their own hand."""
    if tournament.ends_at is None or not tournament.is_self_started:
        return False
    hands = Hand.objects.filter(seat__match__entry__contest=tournament.contest_id, hole__number=tournament.hole)
    return not hands.filter(~Q(moves="") | Q(ending=Ending.STOPPED)).exists()


def _end_the_break(tournament: Tournament) -> None:
    """Start the next hole, or wait for the organiser or the room, or give up on both."""
    now, field = clock.now(), read_field(tournament.contest_id)
    closed = Hole.objects.filter(match__contest=tournament.contest_id).aggregate(at=Max("settled_at", default=now))
    is_abandoned = not (field.is_organiser_here or field.is_automatic) and now >= closed["at"] + ABANDONED_MS
    if is_abandoned or not any(entrant.can_play for entrant in field.entrants):
        stopping.finish_after_the_closed_holes(tournament)
    elif field.starts_at is not None:
        _start(tournament, is_self_started=True)
    else:
        tournament.due_at = end_of_a_break(now, is_automatic=False)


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


def _start(tournament: Tournament, *, is_self_started: bool) -> None:
    matches = lock_its_matches(tournament)
    tournament.hole += 1
    tournament.is_self_started = is_self_started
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
    away = entries_in(tournament).exclude(match__presences__seats__gt=0).values("player")
    if tournament.hole == 1 and reachable().filter(player__in=away).exists():
        return FROM_AWAY_MS
    return FROM_PRACTICE_MS if elsewhere.seats_of(tournament).exists() else COUNTDOWN_MS


def _close(tournament: Tournament) -> None:
    matches = lock_its_matches(tournament)
    now = clock.now()
    settling.settle(tournament, now)
    matches.update(revision=F("revision") + 1)
    tournament.closed_at, tournament.due_at = now, end_of_a_break(now, is_automatic=tournament.is_automatic)
    if tournament.hole == tournament.holes:
        settling.finish(tournament, now)
