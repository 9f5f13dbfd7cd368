"""Work out the standings of a contest. They follow from the entries' results, and are never stored."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from django.db.models import Count, QuerySet

from games.core.rules.places import Result, places
from games.models import Contest, Entry, Player


@dataclass(frozen=True)
class Row:
    place: int
    player: Player
    result: Result


def entry_of(contest: Contest | None, player_id: int | None) -> Entry | None:
    return Entry.objects.filter(contest=contest, player=player_id).select_related("match").first()


def result_of(entry: Entry) -> Result:
    assert entry.score is not None, "it is among the scored"
    return Result(entry.score, entry.time_ms)


def scored(contest: Contest) -> QuerySet[Entry]:
    # SQLite would not use the index for a bare boolean column.
    return contest.entries.filter(is_late__in=[False], score__isnull=False)


def score_counts(contest: Contest) -> Counter[int]:
    """Count the entrants who have each score. The query gives one row for each score, however many entrants."""
    counts = scored(contest).values_list("score").annotate(Count("score"))
    return Counter({score: entrants for score, entrants in counts if score is not None})


def place_by_score(score: int, scores: Counter[int]) -> int:
    return 1 + sum(entrants for other, entrants in scores.items() if other < score)


def ranked(contest: Contest, field: Sequence[tuple[Player, Result]]) -> list[Row]:
    """Rank these results, with the leader first. As in a race, time counts only if there is a clock."""
    order = places([result for _, result in field], by_time=contest.seconds > 0)
    rows = [Row(place, player, result) for place, (player, result) in zip(order, field, strict=True)]
    return sorted(rows, key=lambda row: row.place)
