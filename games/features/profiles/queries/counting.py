"""Read a player's matches, and add them to what has been counted."""

from collections import defaultdict
from itertools import groupby
from typing import Any

from msgspec import Struct, field

from games.features.profiles.queries.selection import Selection
from games.features.profiles.queries.totals import Finish, Played, Record, Totals
from games.models import Hand, Player, Seat
from games.models.batches import in_batches
from games.rules.places import is_win
from games.ways import SCOPES

RIVALS = 10
_OF_THE_MATCH = ("code", "scope", "private", "chosen", "hole_count")


class Rivals(Struct):
    """Each by the rival's id, on deals that nobody chose."""

    every: dict[int, Record] = field(default_factory=dict)
    public: dict[int, Record] = field(default_factory=dict)

    def most_met(self) -> "Rivals":
        return Rivals(_most_met(self.every), _most_met(self.public))

    def shown(self, selection: Selection) -> list[tuple[Player, Record]]:
        """To that viewer. A guest who has since joined an account may be gone."""
        records = self.every if selection.is_own else self.public
        players = (Player.objects if selection.is_own else Player.objects.filter(is_flagged=False)).in_bulk(records)
        return [(players[rival], record) for rival, record in records.items() if rival in players]


def count(selection: Selection, until: int, totals: Totals, rivals: Rivals) -> None:
    """Add the selection's matches that had finished by then."""
    own = Seat.objects.filter(**selection.conditions(), finished_at__lte=until)
    hands: dict[int, list[Played]] = defaultdict(list)
    columns = ["seat__match", "seat", "hole__number", "score", "time_ms", "longest_run", "hole__best"]
    stored: Any = Hand.objects.filter(seat__in=own, on_record=True).order_by("hole__number", "seat")
    for match_id, *figures in in_batches(stored.values_list(*columns)):
        hands[match_id].append(Played(*figures))

    everyone: Any = Seat.objects.filter(match__in=own.values("match")).order_by("finished_at", "match", "place")
    columns = ["match", "player", "ghost", "place", *(f"match__{name}" for name in _OF_THE_MATCH)]
    seats = in_batches(everyone.values_list(*columns, named=True))
    for match_id, in_match in groupby(seats, key=lambda seat: seat.match):
        _count_a_match(selection, list(in_match), hands[match_id], totals, rivals)


def _count_a_match(selection: Selection, seats: list[Any], hands: list[Played], totals: Totals, rivals: Rivals) -> None:
    """The seats are by place. To be ahead of a bot is to beat all of its seats."""
    player = selection.player
    own = next(seat for seat in seats if seat.player == player.id and seat.ghost == player.is_bot)
    has_won = is_win(own.place, [seat.place for seat in seats])
    totals.add(
        Finish(own.match__code, own.match__private, len(seats), own.match__hole_count, own.place, has_won, hands)
    )
    if own.match__chosen or not SCOPES[own.match__scope].has_rivals:
        return
    met = [seat for seat in reversed(seats) if seat.player != player.id]
    for rival, place in {seat.player: seat.place for seat in met}.items():
        rivals.every.setdefault(rival, Record()).add(own.place, place)
        if not own.match__private:
            rivals.public.setdefault(rival, Record()).add(own.place, place)


def _most_met(records: dict[int, Record]) -> dict[int, Record]:
    return dict(sorted(records.items(), key=lambda each: (-each[1].races, each[0]))[:RIVALS])
