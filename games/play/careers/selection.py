"""A selection says which of a player's matches a profile is about, and whether the player is the one looking."""

from typing import Any, NamedTuple

from django.db.models import Exists, Max, OuterRef, Q, QuerySet

from games.core.names.labels import Nametag, nametag
from games.matches import access
from games.matches.finding import has_a_flagged_name
from games.matches.ways import COURSE
from games.matches.ways.way import Scope
from games.models import Match, Player, Seat
from games.people.members import membership


class Selection(NamedTuple):
    player: Player
    scope: Scope | None = None
    rule: str | None = None
    since: int = 0
    is_own: bool = False
    spoilers: frozenset[int] = frozenset()  # These matches are left out, since the viewer has yet to play their deals.

    def seats(self) -> QuerySet[Seat]:
        """Return the player's seat in each finished match. Where a bot fills several, give only its best."""
        seats = Seat.objects.filter(**self.conditions()).exclude(match__in=self.spoilers)
        if not self.player.is_bot:
            return seats
        ahead = Q(place__lt=OuterRef("place")) | Q(place=OuterRef("place"), id__lt=OuterRef("id"))
        return seats.exclude(Exists(Seat.objects.filter(ahead, match=OuterRef("match"), player=self.player)))

    def visible_seats(self) -> QuerySet[Seat]:
        """Return the seats that the viewer may see, the newest first.

        A private match, or one with another player's flagged name in it, shows only to the profile's owner.
        """
        seats = self.seats()
        if not self.is_own:
            seats = seats.filter(~has_a_flagged_name("match", but=self.player), match__private=False)
        return seats.order_by("-finished_at", "-match")

    def nametags(self, rivals: list[Player]) -> dict[int, Nametag]:
        """Return each rival as the profile's viewer is shown them, by their id."""
        flagged = [rival.id for rival in rivals if rival.is_flagged]
        friends = membership.friends_among(self.player.id, flagged) if flagged and self.is_own else set()
        return {rival.id: nametag(rival.person, to_a_friend=rival.id in friends) for rival in rivals}

    @property
    def scope_name(self) -> str | None:
        return self.scope.name if self.scope else None

    @property
    def is_filtered(self) -> bool:
        return bool(self.scope or self.rule or self.since)

    def conditions(self, path: str = "") -> dict[str, Any]:
        """Return the filters for the selected seats. `path` is the lookup from the queried model to the seat."""
        conditions = {
            **counted_seats(self.player, self.player.is_bot),
            "finished_at__gte": self.since,
            **({"match__scope": self.scope.name} if self.scope else {}),
            **({"match__rule": self.rule} if self.rule else {}),
        }
        return {path + name: value for name, value in conditions.items()}


def counted_seats(player: Player, is_bot: bool) -> dict[str, Any]:
    """Return the filters for the seats that count on a player's profile.

    A person's ghost is left out, since it only repeats a hand that they played elsewhere. So is an attempt at a turn,
    which counts in the turn's race.
    """
    # SQLite would not use the index for a bare boolean column.
    return {"player": player, "ghost__in": [is_bot], "is_provisional": False}


def spoilers_for(viewer_id: int | None, player: Player, scope: Scope | None = None) -> frozenset[int]:
    """Return the ids of a player's daily deals and holes that a friend who is looking can still play."""
    if viewer_id in (None, player.id) or not membership.friends_among(viewer_id, [player.id]):
        return frozenset()
    attempts = [*access.sealed_attempts(player.id).filter(contest__turn=None), *_first_tries(player, scope)]
    return frozenset(access.sealed_to(viewer_id, attempts))


def _first_tries(player: Player, scope: Scope | None) -> QuerySet[Match]:
    """Return the first tries whose scores a profile could give away.

    One in a cached block is lost among a hundred other matches, unless the profile shows the course alone.
    """
    seats = Seat.objects.filter(**counted_seats(player, player.is_bot))
    if scope != COURSE.scope:
        seats = seats.filter(finished_at__gt=player.cached_totals.aggregate(at=Max("until", default=-1))["at"])
    return Match.objects.filter(id__in=seats.values("match"), scope=COURSE.scope.name).select_related("contest")
