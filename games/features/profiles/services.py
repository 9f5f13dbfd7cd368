"""A profile's totals. Those of all time are kept, and each reading adds only the matches since the last."""

from typing import Any

import msgspec
from django.db.models import Count, Max

from games import clock
from games.features.profiles.queries.counting import Rivals, count
from games.features.profiles.queries.selection import Selection
from games.models import CachedTotals, Seat
from games.results.totals import Totals

_encode, _decode = msgspec.msgpack.encode, msgspec.msgpack.decode


def totals_of(selection: Selection) -> tuple[Totals, Rivals]:
    """With the rivals met most often. A period moves with the clock, so it is counted afresh."""
    if selection.since:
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
    kept = CachedTotals.objects.filter(**key).defer("rivals").first()
    if kept and (kept.seats, kept.until) == (now["seats"], now["until"]):
        return _decode(kept.totals, type=tuple[Totals, Rivals])

    # Both halves from one reading, which another request may have moved on.
    # A seat that has come or gone out of order shows in the count.
    kept = CachedTotals.objects.filter(**key).first()
    if kept and kept.until <= now["until"] and kept.seats == finished.filter(finished_at__lte=kept.until).count():
        (totals, _), rivals = _decode(kept.totals, type=tuple[Totals, Rivals]), _decode(kept.rivals, type=Rivals)
        selection = selection._replace(since=kept.until + 1)
    else:
        totals, rivals = Totals(), Rivals()
    count(selection, now["until"], totals, rivals)
    shown = (totals, rivals.most_met())
    CachedTotals.objects.update_or_create(**key, defaults=now | {"totals": _encode(shown), "rivals": _encode(rivals)})
    return shown
