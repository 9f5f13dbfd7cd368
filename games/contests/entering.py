"""Open a contest, and enter it."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace

from django.db import IntegrityError, transaction

from games.matches.changes import catch_up
from games.matches.opening import open_against_a_ghost, open_match
from games.matches.terms import Terms
from games.models import Contest, ContestDeal, Entry, Hand, Player, Seat
from games.rules.rule import Rule
from games.solver.dealer import Solved


def open_contest(
    path: str, rule: Rule, seconds: int, deals: Sequence[Solved], sealed_until: int | None = None
) -> Contest:
    contest = Contest.objects.create(path=path, rule=rule, seconds=seconds, sealed_until=sealed_until)
    ContestDeal.objects.bulk_create(
        ContestDeal(contest=contest, hole=hole, deal=str(deal.number), best=deal.best, best_line=deal.line)
        for hole, deal in enumerate(deals, start=1)
    )
    return contest


def enter(contest: Contest, player: Player, terms: Terms, ghost: Hand | None = None) -> Entry:
    """Give the player's one entry. If they have none, make it, with a match on the contest's deals, rule and clock."""
    deals = contest.solved()
    terms = replace(terms, rule=Rule(contest.rule), seconds=contest.seconds, holes=len(deals), seats=2 if ghost else 1)
    with suppress(IntegrityError), transaction.atomic():
        if ghost:
            match = open_against_a_ghost(terms, deals, player, ghost, contest)
        else:
            match = open_match(terms, deals, [Seat(number=0, player=player, ready=True)], contest=contest)
        Entry.objects.create(contest=contest, player=player, match=match)
        catch_up(match.id)  # A hand alone begins now, and a race once its player is there.
    return contest.entries.select_related("match").get(player=player)
