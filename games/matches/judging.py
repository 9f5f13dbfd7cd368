"""Find the measured hands that have yet to be judged for their cards lost, newest first, and store the results."""

import random

from django.db import transaction
from django.db.models import QuerySet

from games.core.rules.deal import Deal
from games.core.rules.line import Line, before_help
from games.core.rules.position import Position
from games.core.rules.rule import Rule
from games.core.solver.judge import Judgement, cards_lost
from games.models import Hand, Player
from games.models.locks import hold_players
from games.models.rank import rank_again

AT_ONCE = 5
# Each process picks its batch at random from this many of the newest. A hand that is judged twice gets the same answer.
POOL_SIZE = 40


def unjudged() -> dict[int, tuple[Position, Line]]:
    newest = list(_newest_unjudged()[:POOL_SIZE])
    if not newest:
        return {}
    picked = Hand.objects.filter(id__in=random.sample(newest, min(AT_ONCE, len(newest))))
    rows = picked.values_list("id", "hole__cards", "hole__match__rule", "moves", "helped_at")
    return {
        hand_id: (Position.opening(Deal.unpack(cards), Rule(rule)), before_help(moves, helped_at))
        for hand_id, cards, rule, moves, helped_at in rows
    }


def _newest_unjudged() -> QuerySet[Hand, int]:
    """Return the hands to judge. One of a round or a tournament waits until its match ends, and it counts."""
    waiting = Hand.objects.filter(is_measured=True, lost=None, seat__finished_at__isnull=False)
    return waiting.order_by("-id").values_list("id", flat=True)


def record(judgements: dict[int, Judgement]) -> None:
    """Store each hand's judgement, by the hand's id, and have its player ranked again."""
    people = Player.objects.filter(seats__hands__in=judgements, seats__ghost=False, is_active=True)
    ids = people.order_by("id").values_list("id", flat=True).distinct()
    with transaction.atomic():
        hold_players(list(ids))
        for hand_id, (slips, share) in sorted(judgements.items()):
            Hand.objects.filter(id=hand_id).update(lost=cards_lost(slips), slips=slips, share=share)
        rank_again(ids.all())  # They are read again, since one may have been merged or deleted while this waited.
