"""Find a club's open turns, and who has played them."""

from collections.abc import Iterable
from typing import Any

from django.db.models import Exists, OuterRef, Q, QuerySet

from games.core import clock
from games.models import Claim, Club, Member, Seat, Turn
from games.models.match import unfinished_seats
from games.people.members.membership import players_of

MOST_AHEAD = 3
MAX_OPEN_TURNS = 50


def open_turns(club: Club | int | OuterRef) -> QuerySet[Turn]:
    return Turn.objects.filter(club=club, due_at__isnull=False).order_by("id")


def attempts_at(contest: int | OuterRef) -> QuerySet[Seat]:
    """Return each entrant's own seat in a turn, whether or not they have begun. `contest` is the id of the turn's."""
    return Seat.objects.filter(match__entry__contest=contest, ghost=False)


def hands_in(contest: int | OuterRef) -> QuerySet[Seat]:
    """Return the seats of those who have played a turn to the end of their hand."""
    return attempts_at(contest).filter(finished_at__isnull=False)


def of(member: Member) -> Q:
    """Return the condition for a member's own seats.

    A membership that was given to another player keeps its seats. One who says that they are a guest of the club in
    another browser is taken at their word until the guest says no, so that they do not race themselves.
    """
    return Q(member=member) | Q(player=member.player_id) | _in_another_browser(member.club_id, [member.player_id])


def yet_to_play(turn: Turn) -> QuerySet[Member]:
    played = hands_in(turn.contest_id)
    has_played = Q(id__in=played.values("member")) | Q(player__in=played.values("player"))
    return players_of(turn.club_id).exclude(has_played | _in_another_browser(turn.club_id, played.values("player")))


def awaiting(member: Member) -> QuerySet[Turn]:
    """Return the turns that a member can begin or has yet to finish, the oldest first."""
    own = attempts_at(OuterRef("contest")).filter(of(member))
    begun = unfinished_seats(member.player_id).filter(match__begun_at__isnull=False)
    is_begun = Exists(begun.filter(match__entry__contest=OuterRef("contest")))
    may_begin = ~Exists(own.filter(match__begun_at__isnull=False)) & Q(closes_at__gt=clock.now())
    return open_turns(member.club_id).filter(is_begun | may_begin)


def turns_ahead(member: Member) -> int:
    """Count the open turns that this member alone has played."""
    hands = hands_in(OuterRef("contest"))
    return (
        open_turns(member.club_id).filter(Exists(hands.filter(of(member))), ~Exists(hands.exclude(of(member)))).count()
    )


def _in_another_browser(club_id: int, players: Iterable[Any]) -> Q:
    """Return the condition for a row whose player is said to be one of these players, in another browser."""
    claims = Claim.objects.filter(club=club_id, newcomer_agrees=True)
    guests, newcomers = claims.filter(newcomer__in=players), claims.filter(guest__in=players)
    return Q(player__in=guests.values("guest")) | Q(player__in=newcomers.values("newcomer"))
