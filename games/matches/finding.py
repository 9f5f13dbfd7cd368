"""Find matches."""

from games.models import Club, Match, Player


def find_match(code: str) -> Match | None:
    return Match.objects.filter(code=code).select_related("contest", "club").first()


def last_two_in(club: Club) -> list[Match]:
    """The latest first."""
    return list(club.matches.order_by("-id")[:2])


def latest_in(club: Club) -> Match:
    return club.matches.latest("id")


def unfinished(player: Player) -> list[Match]:
    """The newest of the matches that a player is in the middle of.

    A lesson is left when it has been learnt, and a lasting club's lobby is always there.
    """
    matches = Match.objects.filter(seats__player=player, seats__ghost=False, seats__place=None, lesson="")
    begun = matches.exclude(club__is_lasting=True, begun_at=None)
    return list(begun.prefetch_related("seats__player").order_by("-id")[:3])


def due(now: int) -> list[int]:
    return list(Match.objects.filter(due_at__lte=now).order_by("due_at").values_list("id", flat=True)[:200])
