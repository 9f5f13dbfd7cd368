"""Read what a result shows, which is the holes that have ended and nothing of a hole that has not."""

from dataclasses import dataclass

from django.db.models import QuerySet

from games.core.rules.places import is_win
from games.features.challenges.queries import answered_by, sendable_holes
from games.matches.access import Visit
from games.matches.played import PlayedHand, PlayedHole, Racer
from games.models import Challenge, Entry, Match, Seat
from games.models.prepared import prepared

PODIUM = 3


@dataclass(frozen=True)
class Row:
    racer: Racer
    hands: list[PlayedHand]  # one for each hole played
    rating: int | None
    rating_change: int | None
    dropped: int

    @property
    def last_hand(self) -> PlayedHand:
        return self.hands[-1]


@dataclass(frozen=True)
class Attempt:
    """An attempt is a match seen as an entry in a contest."""

    contest_url: str
    has_score: bool
    challenges: list[Challenge]  # those that it replies to, if it is the viewer's own


@dataclass(frozen=True)
class Summary:
    holes: list[PlayedHole]
    rows: list[Row]  # the leader first
    best: int
    sendable: list[int]  # the holes on which the viewer's hand could be sent as a challenge
    attempt: Attempt | None
    is_final: bool

    @property
    def yours(self) -> Row | None:
        return next((row for row in self.rows if row.racer.yours), None)

    @property
    def side_by_side(self) -> list[Row]:
        """Return the rows whose boards and courses are drawn. A turn's race can have more than there is room for."""
        hole = self.holes[-1]
        drawn = hole.beside(hole.yours).hands
        return [row for row in self.rows if row.last_hand in drawn]

    @property
    def is_dead_heat(self) -> bool:
        return sum(row.racer.place == 1 for row in self.rows) > 1

    @property
    def has_viewer_won(self) -> bool:
        """Say whether the viewer won the race or, if they played alone, cleared their last hand."""
        if self.yours is None:
            return False
        if len(self.rows) == 1:
            return self.yours.last_hand.is_clear
        return is_win(self.yours.racer.place, [row.racer.place for row in self.rows])

    @property
    def is_a_triumph(self) -> bool:
        """Say whether the viewer has won for good, so that the page celebrates."""
        return self.is_final and self.has_viewer_won

    @property
    def has_head_starts(self) -> bool:
        return any(row.racer.head_start for row in self.rows)

    @property
    def podium(self) -> list[Row]:
        is_decided = any(row.racer.place != 1 for row in self.rows)
        return self.rows[:PODIUM] if len(self.rows) >= PODIUM and is_decided else []

    @property
    def margin(self) -> int:
        return self.rows[1].racer.net - self.rows[0].racer.net


def summarise(visit: Visit) -> Summary | None:
    holes = visit.holes()
    if not holes:
        return None
    best = sum(hole.best for hole in holes)
    seats = {seat.number: seat for seat in _seats_of(visit.match).all()}
    rows = []
    for hands in zip(*(hole.hands for hole in holes), strict=True):
        racer = hands[-1].racer
        seat = seats[racer.number]
        rows.append(Row(racer, list(hands), seat.rating, seat.rating_change, dropped=racer.total - best))
    rows.sort(key=lambda row: (row.racer.net, row.racer.total_ms))
    # Club-mates take turns, so a club's result offers no challenge.
    sendable = [] if visit.match.is_open_to_others else sendable_holes(visit.match, visit.player_id)
    is_final = visit.match.finished_at is not None and not holes[-1].way.is_provisional
    return Summary(holes, rows, best, sendable, _attempt(visit), is_final)


def _attempt(visit: Visit) -> Attempt | None:
    entry = _entry_in(visit.match).first()
    if entry is None:
        return None
    challenges = answered_by(entry) if entry.player_id == visit.player_id else []
    return Attempt(entry.contest.path, entry.score is not None, challenges)


@prepared
def _seats_of(match: Match) -> QuerySet[Seat]:
    return Seat.objects.filter(match=match)


@prepared
def _entry_in(match: Match) -> QuerySet[Entry]:
    return Entry.objects.filter(match=match).select_related("contest")
