"""Make a tournament: a club's first, or its next."""

from dataclasses import dataclass

from django.db import transaction

from games import clock
from games.contests.entering import open_contest
from games.matches import deals
from games.members import membership
from games.models import Club, Player, Tournament
from games.models.contest import UNTIL_IT_ENDS
from games.models.locks import lock_club
from games.protocol.codes import new_code
from games.rules.rule import Rule
from games.solver.dealer import Quality, Solved
from games.tournaments.changes import announce_change


@dataclass(frozen=True)
class Plan:
    title: str
    rule: Rule = Rule.STANDARD
    holes: int = 3
    seconds: int = 300
    is_automatic: bool = False

    @classmethod
    def of(cls, tournament: Tournament) -> "Plan":
        rule = Rule(tournament.rule)
        return cls(tournament.title, rule, tournament.holes, tournament.seconds, tournament.is_automatic)


def create(organiser: Player, plan: Plan) -> Tournament:
    solved = deals.secret(plan.rule, Quality.FRIENDLY, plan.holes)
    with transaction.atomic():
        club = Club.objects.create(
            code=new_code(), name=plan.title, holds_tournaments=True, is_lasting=True, is_among_strangers=True
        )
        membership.enrol(club, organiser)
        return _open(club, 1, plan, solved)


def hold_again(last: Tournament, plan: Plan) -> Tournament:
    """Open the tournament that follows a finished one. If another request already has, give the club's latest."""
    solved = deals.secret(plan.rule, Quality.FRIENDLY, plan.holes)
    with transaction.atomic():
        club = lock_club(last.club_id)
        if following := club.tournaments.filter(number__gt=last.number).order_by("number").last():
            deals.stock(plan.rule, Quality.FRIENDLY, *solved)
            return following
        announce_change(last)
        return _open(club, last.number + 1, plan, solved)


def _open(club: Club, number: int, plan: Plan, solved: list[Solved]) -> Tournament:
    tournament = Tournament(club=club, number=number, created_at=clock.now(), **vars(plan))
    tournament.contest = open_contest(tournament.get_absolute_url(), plan.rule, plan.seconds, solved, UNTIL_IT_ENDS)
    tournament.save()
    return tournament
