"""A hand's review is worked out when it is first asked for, and kept."""

from games.jobs import PATIENT
from games.matches.played import PlayedHand, PlayedHole
from games.models import Review
from games.rules.line import without_undos
from games.solver import review


def make_review(hole: PlayedHole, hand: PlayedHand) -> Review:
    lines = [without_undos(each.moves) for each in hole.hands]
    reach, drops = PATIENT.run(review.review, hole.opening, lines, hole.hands.index(hand))
    return Review.objects.get_or_create(hand_id=hand.id, defaults={"reach": reach, "drops": drops})[0]
