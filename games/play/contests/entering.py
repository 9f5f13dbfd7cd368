"""Open a contest, and enter it."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace

from django.db import IntegrityError, transaction

from games.core.rules.rule import Rule
from games.core.solver.dealer import Solved
from games.matches.changes import catch_up
from games.matches.opening import Recording, open_against_ghosts
from games.matches.terms import Terms
from games.models import Club, Contest, ContestDeal, Entry, Seat


def open_contest(
    path: str, rule: Rule, seconds: int, deals: Sequence[Solved], sealed_until: int | None = None
) -> Contest:
    contest = Contest.objects.create(path=path, rule=rule, seconds=seconds, sealed_until=sealed_until)
    ContestDeal.objects.bulk_create(
        ContestDeal(contest=contest, hole=hole, deal=str(deal.number), best=deal.best, best_line=deal.line)
        for hole, deal in enumerate(deals, start=1)
    )
    return contest


def enter(
    contest: Contest,
    own: Seat,
    terms: Terms,
    ghosts: Sequence[Recording] = (),
    turn_of: Club | None = None,
    *,
    is_late: bool = False,
    zone: str = "",
) -> Entry:
    """Return a player's one entry. If they have none, make it, with a match on the contest's deals, rule and clock.

    `own` is the seat that they are to have in it, which has yet to be stored. `is_late` and `zone` go into the entry.
    """
    deals = contest.solved()
    terms = replace(terms, rule=Rule(contest.rule), seconds=contest.seconds, holes=len(deals))
    with suppress(IntegrityError), transaction.atomic():
        match = open_against_ghosts(terms, deals, own, ghosts, contest=contest, turn_of=turn_of)
        Entry.objects.create(contest=contest, player=own.player, match=match, is_late=is_late, zone=zone)
        catch_up(match.id)  # One who is ready begins now if they play alone, and otherwise once they are there.
    return contest.entries.select_related("match").get(player=own.player)
