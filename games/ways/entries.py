"""Record the result when a match that is an entry in a contest finishes."""

from collections.abc import Mapping

from games.models import Entry
from games.protocol.table import Ending, Table
from games.rules.places import Result


def score_the_entry(table: Table, totals: Mapping[int, Result]) -> None:
    """Copy the person's total to their entry. An attempt that expired gets no score."""
    (entrant,) = table.people
    if entrant.hand.ending is not Ending.EXPIRED:
        score, time_ms = totals[entrant.number]
        Entry.objects.filter(match=table.id).update(score=score, time_ms=time_ms)
