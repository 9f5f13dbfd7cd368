"""Make a match."""

from collections.abc import Sequence
from dataclasses import dataclass

from django.db import transaction

from games import clock
from games.bus import post
from games.models import Hand, Hole, Match, Player, Seat
from games.protocol.table import Kind
from games.rules.deal import Deal
from games.rules.rule import Rule
from games.services import deals
from games.solver.dealer import Quality, Solved

FRIENDS_SECONDS, RATED_SECONDS = 600, 180


@dataclass(frozen=True)
class Terms:
    """What the host asks for."""

    rule: Rule = Rule.STANDARD
    seats: int = 2
    seconds: int = FRIENDS_SECONDS
    holes: int = 1
    deal: int | None = None
    quality: Quality = Quality.FRIENDLY
    blind: bool = False
    private: bool = False
    rated: bool = False


def create_match(terms: Terms, *players: Player) -> Match:
    """The first player is the host. Any others are bots, or rivals for whom a seat is kept."""
    match = Match(
        kind=Kind.PRACTICE if terms.seats == 1 else Kind.FRIENDS,
        rule=terms.rule,
        size=terms.seats,
        seconds=terms.seconds,
        hole_count=terms.holes,
        quality=terms.quality,
        blind=terms.blind or terms.rated,
        private=terms.private,
        rated=terms.rated,
        reserved=any(not player.is_bot for player in players[1:]),
        chosen=terms.deal is not None,
    )
    chosen = [] if terms.deal is None else [deals.chosen(terms.deal, terms.rule)]
    return open_match(
        match, chosen + deals.secret(terms.rule, terms.quality, terms.holes - len(chosen)), seats_for(players)
    )


def seats_for(players: Sequence[Player]) -> list[Seat]:
    return [Seat(number=number, player=player, ghost=player.is_bot) for number, player in enumerate(players)]


def open_match(match: Match, solved: Sequence[Solved], seats: Sequence[Seat]) -> Match:
    """Store a new match with its holes and its first seats. The first of those is the host's."""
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
        transaction.on_commit(post.call_for_bots)
