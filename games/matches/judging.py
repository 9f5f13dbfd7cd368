"""Find the hands on record that have yet to be judged for their cards lost, newest first, and store the results."""

import random

from django.db import transaction
from django.db.models import QuerySet

from games.core.rules.deal import Deal
from games.core.rules.line import Line
from games.core.rules.position import Position
from games.core.rules.rule import Rule
from games.core.solver.judge import Slip, cards_lost
from games.models import Hand
from games.models.prepared import prepared

AT_ONCE = 5
# Each process picks its batch at random from this many of the newest. A hand that is judged twice gets the same answer.
POOL_SIZE = 40


def unjudged() -> dict[int, tuple[Position, Line]]:
    newest = _newest_unjudged().all(POOL_SIZE)
    if not newest:
        return {}
    picked = Hand.objects.filter(id__in=random.sample(newest, min(AT_ONCE, len(newest))))
    return {
        hand_id: (Position.opening(Deal.unpack(cards), Rule(rule)), moves)
        for hand_id, cards, rule, moves in picked.values_list("id", "hole__cards", "hole__match__rule", "moves")
    }


@prepared
def _newest_unjudged() -> QuerySet[Hand, int]:
    return Hand.objects.filter(on_record=True, lost=None).order_by("-id").values_list("id", flat=True)


def record(slips_by_hand: dict[int, list[Slip]]) -> None:
    with transaction.atomic():
        for hand_id, slips in sorted(slips_by_hand.items()):
            Hand.objects.filter(id=hand_id).update(lost=cards_lost(slips), slips=slips)
