"""Find tournaments, and who organises them."""

from games.members import membership
from games.models import Club, Entry, Match, Tournament
from games.ways import TOURNAMENT

MOST_AWAITED = 3


def find_tournament(code: str, number: int | None = None) -> Tournament | None:
    """Find a tournament by its club's code and its number. With no number, find the club's latest."""
    held = Tournament.objects.filter(club__code=code).select_related("club").order_by("-number")
    return (held if number is None else held.filter(number=number)).first()


def tournament_of(match: Match) -> Tournament | None:
    if match.contest_id is None:
        return None
    return Tournament.objects.filter(contest=match.contest_id).select_related("club").first()


def awaited_tables(player_id: int | None) -> list[tuple[str, str, int]]:
    """Give a player's latest entries in unfinished tournaments: the match's code, the club's, and the number."""
    own = Entry.objects.filter(player=player_id, match__kind=TOURNAMENT.name, match__finished_at=None)
    columns = ("match__code", "contest__tournament__club__code", "contest__tournament__number")
    return list(own.filter(match__is_withdrawn=False).order_by("-id").values_list(*columns)[:MOST_AWAITED])


def is_organiser(club: Club, player_id: int | None) -> bool:
    member = membership.find(club, player_id)
    return member is not None and member.is_owner
