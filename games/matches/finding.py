"""Find matches."""

from games.models import Match, Player


def find_match(code: str) -> Match | None:
    return Match.objects.filter(code=code).select_related("contest").first()


def latest_in_series(match: Match) -> Match:
    return Match.objects.filter(series=match.series or match.code).order_by("-id").first() or match


def unfinished(player: Player) -> list[Match]:
    """The newest of the matches that a player is in the middle of. A lesson is left when it has been learnt."""
    matches = Match.objects.filter(seats__player=player, seats__ghost=False, seats__place=None, lesson="")
    return list(matches.prefetch_related("seats__player").order_by("-id")[:3])


def due(now: int) -> list[int]:
    return list(Match.objects.filter(due_at__lte=now).order_by("due_at").values_list("id", flat=True)[:200])
