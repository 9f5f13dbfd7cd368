"""Read stored results in the shape that `games.core.results.totals` adds up."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from itertools import groupby
from typing import Any

from django.db.models import F, Q, QuerySet

from games.core.protocol.table import Ending
from games.core.results.totals import Finish, FinishedMatch, RecordedHand
from games.core.rules.line import UNDO
from games.models import Hand, Seat
from games.models.batches import in_batches
from games.models.prepared import prepared

_OF_A_HAND = ("hole__number", "score", "time_ms", "longest_run", "hole__best")
_OF_A_MATCH = ("code", "finished_at", "scope", "hole_count", "private", "chosen", "head_start", "is_by_turns", "rule")
_OF_A_SEAT = ("id", "player", "member", "ghost", "place")

# A hand with help is off the record, but was played all the same, unless it was restarted or left as it was given.
# One that goes on after its end was undone has been counted already.
PLAYED_WITH_HELP = (
    (Q(helped_at__isnull=False) | Q(moves__contains=UNDO) | Q(seat__match__chosen=True))
    & Q(on_record=False, score__isnull=False, seat__match__is_continuation=False)
    # For a plain IS NULL, SQLite would walk this column's index, and so every match of the site.
    & ~Q(seat__match__replaced_by__gt=0)
    & ~Q(ending=Ending.EXPIRED)
    & ~Q(moves=F("seat__match__given_line"))
)


def finished_matches(seats: QuerySet[Seat]) -> Iterator[FinishedMatch]:
    """Return the matches of these finished seats, the oldest first. Only these seats' finishes have their hands."""
    return _matches(in_batches(_hands_of(seats)), in_batches(_seats_beside(seats)))


def finished_match(seat_id: int) -> FinishedMatch:
    """Return the match of one finished seat."""
    return next(_matches(_hands_of_one(seat_id).all(), _seats_beside_one(seat_id).all()))


def _hands_of(seats: QuerySet[Seat]) -> QuerySet[Hand, Any]:
    return Hand.objects.filter(seat__in=seats, on_record=True).order_by("hole__number").values_list("seat", *_OF_A_HAND)


def _seats_beside(seats: QuerySet[Seat]) -> QuerySet[Seat, Any]:
    everyone = Seat.objects.filter(match__in=seats.values("match")).order_by("finished_at", "match", "place", "id")
    return everyone.values_list(*_OF_A_SEAT, *(f"match__{column}" for column in _OF_A_MATCH))


@prepared
def _hands_of_one(seat_id: int) -> QuerySet[Hand, Any]:
    return _hands_of(Seat.objects.filter(id=seat_id))


@prepared
def _seats_beside_one(seat_id: int) -> QuerySet[Seat, Any]:
    return _seats_beside(Seat.objects.filter(id=seat_id))


def _matches(hand_rows: Iterable[Any], rows: Iterable[Any]) -> Iterator[FinishedMatch]:
    hands: dict[int, list[RecordedHand]] = defaultdict(list)
    for seat_id, *figures in hand_rows:
        hands[seat_id].append(RecordedHand(*figures))

    for of_the_match, of_its_seats in groupby(rows, key=lambda row: row[len(_OF_A_SEAT) :]):
        finishes = [
            Finish(player_id, member_id, is_ghost, place, hands.get(seat_id, ()), seat_id)
            for seat_id, player_id, member_id, is_ghost, place, *_ in of_its_seats
        ]
        yield FinishedMatch._make((*of_the_match, finishes))
