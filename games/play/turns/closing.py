"""Close a turn when it is due. Whatever could make it ready to close sets its `due_at` to the present."""

from collections.abc import Collection, Sequence

from django.db import transaction
from django.db.models import QuerySet

from games.core import clock
from games.infrastructure.outbox import notifications
from games.infrastructure.outbox.notifications import Occasion
from games.matches.finding import latest_in
from games.matches.seating import refresh_standings_in_the_lobby
from games.matches.ways import WAYS
from games.models import Club, Contest, Match, Member, Turn
from games.models.locks import lock_club, lock_matches
from games.models.prepared import prepared
from games.models.turn import recheck_turns
from games.people.members import enrolment, standings
from games.people.members.membership import players_of
from games.play.turns.finding import attempts_at, awaited_by, next_up_in, open_turns
from games.play.turns.race import store_as_a_race
from games.play.turns.scores import Played, counted, dealt_hands

OPEN_AFTER_THE_SECOND_HAND_MS = 2 * clock.DAY_MS
LAPSES_AFTER_MS = 30 * clock.DAY_MS
AT_ONCE = 200
HANDS_ANNOUNCED = 8  # In a large club, later hands are no news to those who have played.


def clubs_with_turns_due() -> list[Club]:
    ids = list(Turn.objects.filter(due_at__lte=clock.now()).order_by("due_at").values_list("club", flat=True)[:AT_ONCE])
    return list(Club.objects.filter(id__in=ids)) if ids else []


def close_what_is_due(club: Club) -> None:
    """Close those of a club's turns that are ready, the oldest first. The sweep or a page may call this.

    They stay open during a recount of the club, since their head starts come from its totals.
    """
    # A turn that closes can make the others due again.
    while _due_turns(club, clock.now()).exists() and standings.bring_up_to_date(club):
        with transaction.atomic():
            club = lock_club(club.id)
            if turn := open_turns(club).filter(due_at__lte=clock.now()).first():
                _close_if_ready(club, turn)


def closed_race(attempt: Match) -> Match | None:
    """Return the race that an attempt's turn has become, or None if it has not or the match is no such attempt."""
    if not WAYS[attempt.kind].is_provisional or attempt.club is None:
        return None
    close_what_is_due(attempt.club)
    return Turn.objects.select_related("race__club").get(contest=attempt.contest_id).race


def discard_unbegun(match_ids: Collection[int]) -> bool:
    """Delete those of these attempts whose cards have not been dealt, and say whether there were any."""
    lock_matches(match_ids)
    deleted, _ = Match.objects.filter(id__in=match_ids, begun_at=None).delete()
    return deleted > 0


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
    dealt = dealt_hands(turn)
    hands = counted(dealt)
    is_a_race = len(hands) > 1
    if is_a_race:
        turn.closes_at = hands[1].finished_at + OPEN_AFTER_THE_SECOND_HAND_MS
    else:  # There may have been two hands, of players who have since become one.
        turn.closes_at = turn.opened_at + LAPSES_AFTER_MS
    is_over = now >= turn.closes_at or (is_a_race and not awaited_by(turn).exists())
    if not is_over:
        turn.due_at = turn.closes_at
        _announce(turn, hands)
    elif unfinished.filter(match__begun_at__isnull=False).exists():
        turn.due_at = now + clock.DAY_MS  # A hand that was begun is played out, and its end makes the turn due again.
    else:
        discard_unbegun(unfinished_ids)
        Contest.objects.filter(id=turn.contest_id).update(sealed_until=None)
        turn.due_at = None
        if is_a_race:
            turn.race = store_as_a_race(club, turn, dealt, now)
    turn.save()
    if turn.race:
        _stop_waiting_for_those_who_missed(turn)
        notifications.post(Occasion.RESULT, club.id, _players_among(turn, hands))
        refresh_standings_in_the_lobby(club)


def _announce(turn: Turn, hands: Sequence[Played]) -> None:
    """Tell those who have played that a friend has answered, and the others once that it is their turn.

    One who has yet to play an earlier turn has been told already.
    """
    if hands and not turn.hands_announced:
        notifications.post(Occasion.TURN, turn.club_id, next_up_in(turn))
    if turn.hands_announced < min(len(hands), HANDS_ANNOUNCED):
        turn.hands_announced = len(hands)
        notifications.post(Occasion.ANSWER, turn.club_id, _players_among(turn, hands[:-1]))


def _players_among(turn: Turn, hands: Sequence[Played]) -> QuerySet[Member]:
    return players_of(turn.club_id).filter(id__in=[hand.holder_id for hand in hands])


def _stop_waiting_for_those_who_missed(turn: Turn) -> None:
    """Have no other turn wait for a member who has missed this one, unless they have come back for a later one."""
    later = open_turns(turn.club_id).filter(id__gt=turn.id).values("contest")
    missing = awaited_by(turn).exclude(player__entries__contest__in=later)
    if missing.exists():
        enrolment.set_status(missing, Member.Status.AWAY)
        recheck_turns(turn.club_id)
