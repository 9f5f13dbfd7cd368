"""Close a turn when it is due. Whatever could make it ready to close sets its `due_at` to the present."""

from collections.abc import Collection

from django.db import transaction
from django.db.models import QuerySet

from games.core import clock
from games.infrastructure.outbox import notifications
from games.infrastructure.outbox.notifications import Occasion
from games.matches.finding import latest_in
from games.matches.seating import refresh_standings_in_the_lobby
from games.models import Club, Contest, Match, Turn
from games.models.locks import lock_club, lock_matches
from games.models.prepared import prepared
from games.people.members.membership import players_of
from games.play.turns.finding import attempts_at, hands_in, open_turns, yet_to_play
from games.play.turns.race import store_as_a_race

OPEN_AFTER_THE_SECOND_HAND_MS = 2 * clock.DAY_MS
LAPSES_AFTER_MS = 30 * clock.DAY_MS
AT_ONCE = 200


def clubs_with_turns_due() -> list[Club]:
    ids = _clubs_due(clock.now()).all(AT_ONCE)
    return list(Club.objects.filter(id__in=ids)) if ids else []


def close_what_is_due(club: Club) -> None:
    """Close those of a club's turns that are ready, the oldest first. The sweep or a page may call this."""
    for turn_id in _due_turns(club, clock.now()).all():
        with transaction.atomic():
            club = lock_club(club.id)
            if turn := open_turns(club).filter(id=turn_id).first():
                _close_if_ready(club, turn)


def closed_race(attempt: Match) -> Match | None:
    """Return the race that an attempt's turn has become, or None if it has not or the match is no such attempt."""
    if not attempt.is_by_turns or attempt.club is None or attempt.contest_id is None:
        return None
    close_what_is_due(attempt.club)
    return Turn.objects.select_related("race__club").get(contest=attempt.contest_id).race


def discard_unbegun(match_ids: Collection[int]) -> bool:
    """Delete those of these attempts whose cards have not been dealt, and say whether there were any."""
    lock_matches(match_ids)
    deleted, _ = Match.objects.filter(id__in=match_ids, begun_at=None).delete()
    return deleted > 0


@prepared
def _clubs_due(now: int) -> QuerySet[Turn, int]:
    return Turn.objects.filter(due_at__lte=now).order_by("due_at").values_list("club", flat=True)


@prepared
def _due_turns(club: Club, now: int) -> QuerySet[Turn, int]:
    return open_turns(club).filter(due_at__lte=now).values_list("id", flat=True)


def _close_if_ready(club: Club, turn: Turn) -> None:
    unfinished = attempts_at(turn.contest_id).filter(finished_at=None)
    unfinished_ids = list(unfinished.values_list("match", flat=True))
    # With these locked, no hand begins or ends unseen, and the clock orders this result and a live race's truly.
    lock_matches([latest_in(club).id, *unfinished_ids])
    discard_unbegun(list(unfinished.exclude(member__in=players_of(club)).values_list("match", flat=True)))
    now = clock.now()
    ends = list(hands_in(turn.contest_id).order_by("finished_at").values_list("finished_at", flat=True)[:2])
    is_a_race = len(ends) == 2
    if is_a_race and ends[1] is not None:
        turn.closes_at = ends[1] + OPEN_AFTER_THE_SECOND_HAND_MS
    else:  # There may have been two hands, of players who have since become one.
        turn.closes_at = turn.opened_at + LAPSES_AFTER_MS
    is_over = now >= turn.closes_at or (is_a_race and not yet_to_play(turn).exists())
    if not is_over:
        turn.due_at = turn.closes_at
        if len(ends) > turn.hands_announced:  # The first hand is news, and so is the second, which sets the deadline.
            turn.hands_announced = len(ends)
            notifications.post(Occasion.TURN, club.id, yet_to_play(turn))
    elif unfinished.filter(match__begun_at__isnull=False).exists():
        turn.due_at = now + clock.DAY_MS  # A hand that was begun is played out, and its end makes the turn due again.
    else:
        discard_unbegun(unfinished_ids)
        Contest.objects.filter(id=turn.contest_id).update(sealed_until=None)
        turn.due_at = None
        if is_a_race:
            turn.race = store_as_a_race(club, turn, now)
    turn.save()
    if turn.race:
        notifications.post(Occasion.RESULT, club.id, players_of(club).filter(seats__match=turn.race))
        refresh_standings_in_the_lobby(club)
