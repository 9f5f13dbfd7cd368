"""Count a profile's totals. Those of all time are cached, and each reading adds only the matches since the last."""

from typing import Any

import msgspec
from django.db.models import Count, Max, QuerySet

from games.core import clock
from games.core.results.totals import Totals
from games.features.profiles.queries.counting import Rivals, add, count
from games.features.profiles.queries.milestones import Milestone, just_reached
from games.features.profiles.queries.selection import Selection, counted_seats
from games.models import CachedTotals, Hand, Match, Player, Seat
from games.models.prepared import prepared
from games.models.results import finished_match

_encode, _decode = msgspec.msgpack.encode, msgspec.msgpack.decode


def totals_of(selection: Selection) -> tuple[Totals, Rivals]:
    """Return a selection's totals, and the rivals met most often.

    A period moves with the clock, and spoilers are one viewer's, so neither is cached.
    """
    if selection.since or selection.spoilers:
        totals, rivals = Totals(), Rivals()
        count(selection, clock.now(), totals, rivals)
        return totals, rivals.most_met()

    player = selection.player
    key: dict[str, Any] = {
        "player": player,
        "scope": selection.scope.name if selection.scope else "",
        "rule": selection.rule or "",
    }
    seats, until = _seats_and_latest(player, player.is_bot).first() or (0, 0)
    cached = _cached_totals(player, key["scope"], key["rule"]).first()
    if cached and (cached.seats, cached.until) == (seats, until):
        return _decode(cached.totals, type=tuple[Totals, Rivals])

    # Read the totals and the rivals together, since another request may have updated the cache meanwhile.
    # A seat that has come or gone out of order shows in the count.
    cached = CachedTotals.objects.filter(**key).first()
    if (
        cached
        and cached.until <= until
        and cached.seats == _finished(player, player.is_bot).filter(finished_at__lte=cached.until).count()
    ):
        (totals, _), rivals = _decode(cached.totals, type=tuple[Totals, Rivals]), _decode(cached.rivals, type=Rivals)
        selection = selection._replace(since=cached.until + 1)
    else:
        totals, rivals = Totals(), Rivals()
    count(selection, until, totals, rivals)
    shown = (totals, rivals.most_met())
    counted = {"seats": seats, "until": until, "totals": _encode(shown), "rivals": _encode(rivals)}
    CachedTotals.objects.update_or_create(**key, defaults=counted)
    return shown


def milestones_reached_in(match: Match, player: Player) -> list[Milestone]:
    """Return the milestones that a player reached in a match, for as long as it is their latest."""
    selection = Selection(player, is_own=True)
    latest = _latest_first(player).first()
    if latest is None or latest.match_id != match.id:
        return []
    added, (totals, _) = Totals(), totals_of(selection)
    add(finished_match(latest.id), player, added)
    run_before = totals.longest_run.figure if totals.longest_run else 0
    if totals.longest_run and totals.longest_run.code == match.code:
        run_before = _runs_elsewhere(player, match).first() or 0
    return just_reached(totals, added, run_before)


def _finished(player: Player, is_bot: bool) -> QuerySet[Seat]:
    return Seat.objects.filter(**counted_seats(player, is_bot), finished_at__gte=0)


@prepared
def _seats_and_latest(player: Player, is_bot: bool) -> QuerySet[Seat, Any]:
    by_player = _finished(player, is_bot).values("player").order_by("player_id")
    return by_player.annotate(seats=Count("finished_at"), until=Max("finished_at")).values_list("seats", "until")


@prepared
def _cached_totals(player: Player, scope: str, rule: str) -> QuerySet[CachedTotals]:
    return CachedTotals.objects.filter(player=player, scope=scope, rule=rule).defer("rivals")


@prepared
def _latest_first(person: Player) -> QuerySet[Seat]:
    return _finished(person, is_bot=False).order_by("-finished_at", "-match")


@prepared
def _runs_elsewhere(person: Player, match: Match) -> QuerySet[Hand, Any]:
    hands = Hand.objects.filter(seat__in=_finished(person, is_bot=False).exclude(match=match), on_record=True)
    return hands.order_by("-longest_run").values_list("longest_run", flat=True)
