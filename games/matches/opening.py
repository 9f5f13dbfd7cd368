"""Make a match."""

from collections.abc import Sequence

from django.db import transaction

from games import clock
from games.bus import bus
from games.matches import deals
from games.matches.terms import Terms
from games.models import Contest, Hand, Hole, Match, Player, Seat
from games.rules.deal import Deal
from games.solver.dealer import Solved


def create_match(terms: Terms, *players: Player) -> Match:
    """The first player is the host. Any others are bots, or rivals for whom a seat is kept."""
    return open_match(terms, deals_for(terms), seats_for(players))


def deals_for(terms: Terms) -> list[Solved]:
    """Never inside a transaction: it may wait."""
    chosen = [] if terms.deal is None else [deals.chosen(terms.deal, terms.rule)]
    return chosen + deals.secret(terms.rule, terms.quality, terms.holes - len(chosen))


def seats_for(players: Sequence[Player]) -> list[Seat]:
    return [Seat(number=number, player=player, ghost=player.is_bot) for number, player in enumerate(players)]


def open_match(
    terms: Terms,
    solved: Sequence[Solved],
    seats: Sequence[Seat],
    *,
    previous: Match | None = None,
    contest: Contest | None = None,
) -> Match:
    """Store a new match with its holes and its first seats. The first of those is the host's."""
    way = terms.way.for_seats(terms.seats, has_a_bot=False)
    match = Match(
        kind=way.name,
        scope=way.scope.name,
        rule=terms.rule,
        size=terms.seats,
        seconds=terms.seconds,
        hole_count=terms.holes,
        quality=terms.quality,
        lesson=terms.lesson,
        given_line=terms.given_line,
        blind=terms.blind or terms.rated,
        private=terms.private,
        rated=terms.rated,
        chosen=terms.deal is not None,
        reserved=previous is not None or any(not seat.ghost for seat in seats[1:]),
        created_at=clock.now(),
        contest=contest,
        previous=previous,
        series=(previous.series or previous.code) if previous else "",
    )
    holes = [
        Hole(match=match, number=hole, deal=str(deal), cards=Deal.numbered(deal).pack(), best=best, best_line=line)
        for hole, (deal, best, line) in enumerate(solved, start=1)
    ]
    with transaction.atomic():
        match.save()
        Hole.objects.bulk_create(holes)
        for seat in seats:
            add_seat(match.id, seat)
    return match


def add_seat(match_id: int, seat: Seat) -> None:
    """A ghost that is not ready is a bot, whose lines are still to be worked out."""
    seat.match_id = match_id
    seat.save()
    wanted_at = clock.now() if seat.ghost and not seat.ready else None
    holes = Hole.objects.filter(match=match_id).values_list("id", flat=True)
    Hand.objects.bulk_create(Hand(hole_id=hole, seat=seat, wanted_at=wanted_at) for hole in holes)
    if wanted_at:
        transaction.on_commit(bus.call_for_bots)
