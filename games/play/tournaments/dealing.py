"""Replace or drop holes in all of a tournament's matches. The caller holds the locks of its club and its matches."""

from collections.abc import Mapping

from django.db.models import F

from games.core.rules.deal import Deal
from games.core.solver.dealer import Solved
from games.models import ContestDeal, Hand, Hole, Match, Seat, Tournament


def drop_holes(tournament: Tournament, numbers: range) -> None:
    """Delete these holes with their hands. None of them may have closed, since its scores are in the totals."""
    ContestDeal.objects.filter(contest=tournament.contest_id, hole__in=numbers).delete()
    Hole.objects.filter(match__contest=tournament.contest_id, number__in=numbers).delete()


def add_holes(tournament: Tournament, deals: Mapping[int, Solved]) -> None:
    """Give every entrant a hole and an empty hand for each of these deals, which are by the hole's number."""
    seats = dict(Seat.objects.filter(match__contest=tournament.contest_id).values_list("match", "id"))
    for number, (deal, best, line) in deals.items():
        secrets, cards = {"deal": str(deal), "best": best, "best_line": line}, Deal.numbered(deal).pack()
        ContestDeal.objects.create(contest_id=tournament.contest_id, hole=number, **secrets)
        holes = Hole.objects.bulk_create(Hole(match_id=each, number=number, cards=cards, **secrets) for each in seats)
        Hand.objects.bulk_create(Hand(hole=hole, seat_id=seats[hole.match_id]) for hole in holes)


def begin_a_new_edition(tournament: Tournament) -> None:
    """Bring the matches into line with the tournament, and have every open page of it load afresh."""
    tournament.edition += 1
    Match.objects.filter(contest=tournament.contest_id).update(
        rule=tournament.rule,
        seconds=tournament.seconds,
        hole_count=tournament.holes,
        hole_number=max(1, tournament.hole),
        edition=F("edition") + 1,
        revision=F("revision") + 1,
        due_at=None,
    )
