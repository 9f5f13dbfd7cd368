"""Find tournaments, and who organises them."""

from games.members import membership
from games.models import Club, Entry, Match, Tournament
from games.ways import TOURNAMENT


def find_tournament(code: str, number: int | None = None) -> Tournament | None:
    """Find a tournament by its club's code and its number. With no number, find the club's latest."""
    held = Tournament.objects.filter(club__code=code).select_related("club").order_by("-number")
    return (held if number is None else held.filter(number=number)).first()


def tournament_of(match: Match) -> Tournament | None:
    if match.contest_id is None:
        return None
    return Tournament.objects.filter(contest=match.contest_id).select_related("club").first()


def awaited_entry(player_id: int | None) -> Entry | None:
    """Give a player's newest entry in a tournament that has yet to finish."""
    own = Entry.objects.filter(player=player_id, match__kind=TOURNAMENT.name, match__finished_at=None)
    return own.filter(match__is_withdrawn=False).select_related("match").order_by("id").last()


def is_organiser(club: Club, player_id: int | None) -> bool:
    member = membership.find(club, player_id)
    return member is not None and member.is_owner
