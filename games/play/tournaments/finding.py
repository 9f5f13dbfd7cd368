"""Find tournaments, and who organises them."""

from typing import Any

from django.db.models import QuerySet

from games.matches.ways import TOURNAMENT
from games.models import Club, Entry, Match, Tournament
from games.models.prepared import prepared
from games.people.members import membership

MOST_AWAITED = 3


def find_tournament(code: str, number: int | None = None) -> Tournament | None:
    """Find a tournament by its club's code and its number. With no number, find the club's latest."""
    return _held_by(code, number).first()


def tournament_of(match: Match) -> Tournament | None:
    if match.contest_id is None:
        return None
    return _with_the_contest(match.contest_id).first()


def awaited_tables(player_id: int | None) -> list[tuple[str, str, int]]:
    """Return a player's latest entries in unfinished tournaments: the match's code, the club's, and the number."""
    return _open_entries(player_id).all(MOST_AWAITED)


def is_organiser(club: Club, player_id: int | None) -> bool:
    member = membership.find(club, player_id)
    return member is not None and member.is_owner


@prepared
def _held_by(code: str, number: int | None) -> QuerySet[Tournament]:
    held = Tournament.objects.filter(club__code=code).select_related("club").order_by("-number")
    return held if number is None else held.filter(number=number)


@prepared
def _with_the_contest(contest_id: int) -> QuerySet[Tournament]:
    return Tournament.objects.filter(contest=contest_id).select_related("club")


@prepared
def _open_entries(player_id: int | None) -> QuerySet[Entry, Any]:
    own = Entry.objects.filter(player=player_id, match__kind=TOURNAMENT.name, match__finished_at=None)
    columns = ("match__code", "contest__tournament__club__code", "contest__tournament__number")
    return own.filter(match__is_withdrawn=False).order_by("-id").values_list(*columns)
