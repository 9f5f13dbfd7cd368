"""Read what a result shows, which is the holes that have ended and nothing of a hole that has not."""

from dataclasses import dataclass

from django.db.models import QuerySet

from games.core.rules.line import DRAW, without_undos
from games.core.rules.places import is_win, parted_by_time
from games.features.challenges.queries import answered_by, best_hole_to_send
from games.matches.access import Visit
from games.matches.played import PlayedHand, PlayedHole, Racer
from games.models import Challenge, Entry, Match, Seat
from games.models.prepared import prepared

FAN = 5


@dataclass(frozen=True)
class Row:
    racer: Racer
    hands: list[PlayedHand]  # one for each hole played
    rating: int | None
    rating_change: int | None
    is_by_time: bool  # Another racer has the same score, and time has set the two apart.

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
    hole_to_send: int | None  # the hole of the viewer's best hand that could be sent as a challenge
    attempt: Attempt | None
    is_final: bool

    @property
    def yours(self) -> Row | None:
        return next((row for row in self.rows if row.racer.yours), None)

    @property
    def featured(self) -> Row:
        """Return the row whose cards are on the table: the viewer's, or else the leader's."""
        return self.yours or self.rows[0]

    @property
    def yours_first(self) -> list[Row]:
        return sorted(self.rows, key=lambda row: not row.racer.yours)

    @property
    def side_by_side(self) -> list[Row]:
        """Return the rows that can be told apart by colour. A turn's race can have more than there are colours."""
        hole = self.holes[-1]
        drawn = hole.beside(hole.yours).hands
        return [row for row in self.rows if row.last_hand in drawn]

    @property
    def is_solitary(self) -> bool:
        """Say whether one person played, alone or against bots and recordings."""
        return sum(not row.racer.ghost for row in self.rows) == 1

    @property
    def is_own_and_solitary(self) -> bool:
        return self.is_solitary and self.yours is not None

    @property
    def depth(self) -> int:
        """Return how many cards the featured hand left in its longest column."""
        return max(self.holes[-1].after(self.featured.last_hand.moves).heights)

    @property
    def last_cards(self) -> str:
        """Return the last few cards that the featured hand played from the columns, for a fan."""
        position, cards = self.holes[-1].opening, []
        for move in without_undos(self.featured.last_hand.moves):
            position = position.along(move)
            if move != DRAW:
                cards.append(position.waste)
        return " ".join(cards[-FAN:])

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
    def margin(self) -> int:
        return self.rows[1].racer.net - self.rows[0].racer.net


def summarise(visit: Visit) -> Summary | None:
    holes = visit.holes()
    if not holes:
        return None
    seats = {seat.number: seat for seat in _seats_of(visit.match).all()}
    parted = parted_by_time((hand.racer.net, hand.racer.place) for hand in holes[-1].hands)
    rows = []
    for hands in zip(*(hole.hands for hole in holes), strict=True):
        racer = hands[-1].racer
        seat = seats[racer.number]
        rows.append(Row(racer, list(hands), seat.rating, seat.rating_change, racer.net in parted))
    rows.sort(key=lambda row: (row.racer.net, row.racer.total_ms))
    is_final = visit.match.finished_at is not None and not holes[-1].way.is_provisional
    return Summary(holes, rows, _hole_to_send(visit), _attempt(visit), is_final)


def _hole_to_send(visit: Visit) -> int | None:
    """Return the hole of the hand that Share sends, or None. Club-mates take turns, and need no challenge."""
    club = visit.match.club
    if visit.match.finished_at is None or (club and (club.is_lasting or visit.match.is_by_turns)):
        return None
    return best_hole_to_send(visit.match, visit.player_id)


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
