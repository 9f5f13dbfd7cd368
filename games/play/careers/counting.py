"""Add up a player's matches. Each full block of them is cached, so that a long history takes no longer to read."""

from collections import defaultdict
from collections.abc import Iterable
from typing import NamedTuple

import msgspec
from django.db import transaction
from django.db.models import Count, Min, QuerySet

from games.core.results.career import Career
from games.core.results.totals import FinishedMatch
from games.matches.ways import SCOPES
from games.models import CachedTotals, Hand, Match, Player, Seat
from games.models.locks import hold_players
from games.models.results import PLAYED_WITH_HELP, finished_matches
from games.play.careers.selection import Selection, counted_seats

BLOCK = 100  # seats
LEFT_OPEN = 10  # The latest seats are in no block, since one that finished before them may have yet to be committed.
FOR_EVER = 2**53

_decode_careers = msgspec.msgpack.Decoder(dict[str, msgspec.Raw]).decode
_decode_career = msgspec.msgpack.Decoder(Career).decode


class Block(NamedTuple):
    until: int
    seats: int
    careers: bytes


class Blocks:
    """These are a player's cached blocks, in order. A seat that has come or gone among them shows in their count."""

    def __init__(self, player: Player) -> None:
        stored = CachedTotals.objects.filter(player=player).order_by("until").values_list(*Block._fields)
        self._player, self.closed = player, [Block(*row) for row in stored]
        self._finished = Seat.objects.filter(**counted_seats(player, player.is_bot))
        covered = sum(block.seats for block in self.closed)
        if covered and covered != self._finished.filter(finished_at__lte=self._until).count():
            CachedTotals.objects.filter(player=player).delete()
            self.closed = []
        self._seats_left = self._finished.filter(finished_at__gt=self._until).count()

    def close_the_next(self) -> bool:
        """Cache the next block if it is full, and say whether it was."""
        if self._seats_left < BLOCK + LEFT_OPEN:
            return False
        later = self._finished.filter(finished_at__gt=self._until)
        until = later.order_by("finished_at").values_list("finished_at", flat=True)[BLOCK - 1 :].first()
        if until is None:
            return False
        seats = later.filter(finished_at__lte=until)
        # The seats are counted first, so that one which arrives meanwhile makes the block invalid.
        count, seated = seats.count(), _who_sat_beside(seats)
        block = Block(until, count, msgspec.msgpack.encode(_under_every_filter(seats, self._player)))
        with transaction.atomic():
            # A rival's merge deletes the blocks that name them, and cannot have seen one that was still being counted.
            hold_players(set(seated.values()))
            if _who_sat_beside(seats) != seated:
                return False
            row = CachedTotals(player=self._player, **block._asdict())
            CachedTotals.objects.bulk_create([row], ignore_conflicts=True)
        self.closed.append(block)
        self._seats_left -= block.seats
        return True

    @property
    def _until(self) -> int:
        return self.closed[-1].until if self.closed else -1


def career_of(selection: Selection) -> Career:
    """Return what a selection adds up to: the blocks that lie wholly in it, and the matches before and after those."""
    cache = Blocks(selection.player)
    while cache.close_the_next():
        pass
    blocks = cache.closed
    starts = [0, *(block.until + 1 for block in blocks)]
    before = _first_spoiler(selection)
    whole = [index for index, block in enumerate(blocks) if selection.since <= starts[index] and block.until < before]
    if not whole:
        return _count(selection, selection.since, FOR_EVER)
    career, key = _count(selection, selection.since, starts[whole[0]] - 1), _key(selection.scope_name, selection.rule)
    for index in whole:
        if encoded := _decode_careers(blocks[index].careers).get(key):
            career.extend(_decode_career(encoded))
    career.extend(_count(selection, starts[whole[-1] + 1], FOR_EVER))
    return career


def add(career: Career, match: FinishedMatch, player: Player) -> None:
    own = [each for each in match.finishes if each.player_id == player.id and each.is_ghost == player.is_bot]
    career.add(match, own, has_rivals=SCOPES[match.scope].has_rivals)


def players_with_blocks() -> list[Player]:
    """Return the players who have enough seats for a block."""
    seats = Seat.objects.filter(finished_at__gte=0).values("player").annotate(seats=Count("finished_at"))
    return list(
        Player.objects.filter(id__in=seats.filter(seats__gte=BLOCK + LEFT_OPEN).values("player"), is_active=True)
    )


def _who_sat_beside(seats: QuerySet[Seat]) -> dict[int, int]:
    """Return the player of every seat in these seats' matches, by the seat's id."""
    return dict(Seat.objects.filter(match__in=seats.values("match")).values_list("id", "player"))


def _under_every_filter(seats: QuerySet[Seat], player: Player) -> dict[str, Career]:
    careers: dict[str, Career] = defaultdict(Career)
    for scope, rule in _helped(seats).values_list("seat__match__scope", "seat__match__rule"):
        for key in _keys(scope, rule):
            careers[key].totals.helped += 1
    for match in finished_matches(seats):
        for key in _keys(match.scope, match.rule):
            add(careers[key], match, player)
    return careers


def _count(selection: Selection, since: int, until: int) -> Career:
    """Add up the selected matches that finished in a stretch of time. A hand with help adds only to those played."""
    career = Career()
    if since <= until:
        seats = Seat.objects.filter(**selection._replace(since=since).conditions(), finished_at__lte=until)
        seats = seats.exclude(match__in=selection.spoilers)
        career.totals.helped = _helped(seats).count()
        for match in finished_matches(seats):
            add(career, match, selection.player)
    return career


def _first_spoiler(selection: Selection) -> int:
    """Return when the first of the matches that are hidden from the viewer finished. No block from then on is used."""
    first: int | None = Match.objects.filter(id__in=selection.spoilers).aggregate(at=Min("finished_at"))["at"]
    return FOR_EVER if first is None else first


def _key(scope: str | None, rule: str | None) -> str:
    return f"{scope or ''}/{rule or ''}"


def _keys(scope: str, rule: str) -> Iterable[str]:
    """Return the keys of the four filters that take in a match."""
    return [_key(each_scope, each_rule) for each_scope in (None, scope) for each_rule in (None, rule)]


def _helped(seats: QuerySet[Seat]) -> QuerySet[Hand]:
    return Hand.objects.filter(PLAYED_WITH_HELP, seat__in=seats)
