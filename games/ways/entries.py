"""The finish of a way that is a contest."""

from collections.abc import Mapping

from games.models import Entry
from games.protocol.table import Ending, Table
from games.rules.places import Result


def score_the_entry(table: Table, totals: Mapping[int, Result]) -> None:
    """An attempt that expired has no score."""
    (entrant,) = table.people
    if entrant.hand.ending is not Ending.EXPIRED:
        score, time_ms = totals[entrant.number]
        Entry.objects.filter(match=table.id).update(score=score, time_ms=time_ms)
