"""A hand's review is worked out when it is first asked for, and kept."""

from games.jobs import PATIENT
from games.models import Review
from games.protocol.table import Seat
from games.queries.results import PlayedHole
from games.rules.line import without_undos
from games.rules.position import Position
from games.solver import review


def make_review(hole: PlayedHole, seat: Seat) -> Review:
    table = hole.table
    lines = [without_undos(line) for line in hole.seen.lines]
    opening = Position.opening(table.hole.deal, table.rule)
    reach, drops = PATIENT.run(review.review, opening, lines, table.seats.index(seat))
    return Review.objects.get_or_create(hand_id=seat.hand.id, defaults={"reach": reach, "drops": drops})[0]
