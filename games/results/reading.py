"""Read stored results in the shape that `games.results.totals` adds up."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import groupby
from typing import Any

from django.db.models import QuerySet

from games.models import Hand, Seat
from games.models.batches import in_batches
from games.results.totals import Finish, FinishedMatch, RecordedHand

_OF_A_HAND = ("hole__number", "score", "time_ms", "longest_run", "hole__best")
_OF_A_MATCH = ("code", "finished_at", "scope", "hole_count", "private", "chosen", "head_start")
_OF_A_SEAT = ("id", "player", "member", "ghost", "place")


def finished_matches(seats: QuerySet[Seat]) -> Iterator[FinishedMatch]:
    """Give the matches of these finished seats, the oldest first. Only these seats' finishes have their hands."""
    hands: dict[int, list[RecordedHand]] = defaultdict(list)
    on_record: Any = Hand.objects.filter(seat__in=seats, on_record=True).order_by("hole__number")
    for seat_id, *figures in in_batches(on_record.values_list("seat", *_OF_A_HAND)):
        hands[seat_id].append(RecordedHand(*figures))

    everyone: Any = Seat.objects.filter(match__in=seats.values("match")).order_by("finished_at", "match", "place", "id")
    rows = in_batches(everyone.values_list(*_OF_A_SEAT, *(f"match__{column}" for column in _OF_A_MATCH)))
    for of_the_match, of_its_seats in groupby(rows, key=lambda row: row[len(_OF_A_SEAT) :]):
        finishes = [
            Finish(player_id, member_id, is_ghost, place, hands.get(seat_id, ()))
            for seat_id, player_id, member_id, is_ghost, place, *_ in of_its_seats
        ]
        yield FinishedMatch._make((*of_the_match, finishes))
