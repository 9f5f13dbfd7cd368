"""Count a profile's totals. Those of all time are cached, and each reading adds only the matches since the last."""

from typing import Any

import msgspec
from django.db.models import Count, Max

from games import clock
from games.features.profiles.queries.counting import Rivals, count
from games.features.profiles.queries.milestones import Milestone, just_reached
from games.features.profiles.queries.selection import Selection
from games.models import CachedTotals, Hand, Match, Player, Seat
from games.results.totals import Totals

_encode, _decode = msgspec.msgpack.encode, msgspec.msgpack.decode


def totals_of(selection: Selection) -> tuple[Totals, Rivals]:
    """Give a selection's totals, and the rivals met most often.

    A period moves with the clock, and spoilers are one viewer's, so neither is cached.
    """
    if selection.since or selection.spoilers:
        totals, rivals = Totals(), Rivals()
        count(selection, clock.now(), totals, rivals)
        return totals, rivals.most_met()

    key: dict[str, Any] = {
        "player": selection.player,
        "scope": selection.scope.name if selection.scope else "",
        "rule": selection.rule or "",
    }
    finished = Seat.objects.filter(**Selection(selection.player).conditions())
    now = finished.aggregate(seats=Count("finished_at"), until=Max("finished_at", default=0))
    cached = CachedTotals.objects.filter(**key).defer("rivals").first()
    if cached and (cached.seats, cached.until) == (now["seats"], now["until"]):
        return _decode(cached.totals, type=tuple[Totals, Rivals])

    # Read the totals and the rivals together, since another request may have updated the cache meanwhile.
    # A seat that has come or gone out of order shows in the count.
    cached = CachedTotals.objects.filter(**key).first()
    if (
        cached
        and cached.until <= now["until"]
        and cached.seats == finished.filter(finished_at__lte=cached.until).count()
    ):
        (totals, _), rivals = _decode(cached.totals, type=tuple[Totals, Rivals]), _decode(cached.rivals, type=Rivals)
        selection = selection._replace(since=cached.until + 1)
    else:
        totals, rivals = Totals(), Rivals()
    count(selection, now["until"], totals, rivals)
    shown = (totals, rivals.most_met())
    CachedTotals.objects.update_or_create(**key, defaults=now | {"totals": _encode(shown), "rivals": _encode(rivals)})
    return shown


def milestones_reached_in(match: Match, player: Player) -> list[Milestone]:
    """Give the milestones that a player reached in a match, for as long as it is their latest."""
    selection = Selection(player, is_own=True)
    latest = selection.seats().order_by("-finished_at", "-match").first()
    if latest is None or latest.match_id != match.id or latest.finished_at is None:
        return []
    added, (totals, _) = Totals(), totals_of(selection)
    count(selection._replace(since=latest.finished_at), latest.finished_at, added, Rivals())
    run_before = totals.longest_run.figure if totals.longest_run else 0
    if totals.longest_run and totals.longest_run.code == match.code:
        earlier = Hand.objects.filter(seat__in=selection.seats().exclude(match=match), on_record=True)
        run_before = earlier.aggregate(run=Max("longest_run", default=0))["run"]
    return just_reached(totals, added, run_before)
