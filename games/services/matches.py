"""Make a match."""

from collections.abc import Sequence
from dataclasses import dataclass

from django.db import transaction

from games.models import Hand, Hole, Match, Player, Seat
from games.protocol.table import Kind
from games.rules.deal import Deal, secret_number
from games.rules.rule import Rule

FRIENDS_SECONDS, RATED_SECONDS = 600, 180


@dataclass(frozen=True)
class Terms:
    """What the host asks for."""

    rule: Rule = Rule.STANDARD
    seats: int = 2
    seconds: int = FRIENDS_SECONDS
    holes: int = 1
    deal: int | None = None
    blind: bool = False
    private: bool = False
    rated: bool = False
    rival: Player | None = None  # a seat is kept for them


def create_match(host: Player, terms: Terms) -> Match:
    match = Match(
        kind=Kind.PRACTICE if terms.seats == 1 else Kind.FRIENDS,
        rule=terms.rule,
        size=terms.seats,
        seconds=terms.seconds,
        hole_count=terms.holes,
        blind=terms.blind or terms.rated,
        rated=terms.rated,
        reserved=terms.rival is not None,
        private=terms.private,
        chosen=terms.deal is not None,
    )
    chosen = [] if terms.deal is None else [terms.deal]
    deals = chosen + [secret_number() for _ in range(terms.holes - len(chosen))]
    players = [host, terms.rival] if terms.rival else [host]
    return open_match(match, deals, [Seat(number=number, player=player) for number, player in enumerate(players)])


def open_match(match: Match, deals: Sequence[int], seats: Sequence[Seat]) -> Match:
    """Store a new match with its holes and its first seats. The first of those is the host's."""
    holes = [
        Hole(match=match, number=number, deal=str(deal), cards=Deal.numbered(deal).pack())
        for number, deal in enumerate(deals, start=1)
    ]
    with transaction.atomic():
        match.save()
        Hole.objects.bulk_create(holes)
        for seat in seats:
            add_seat(match.id, seat)
    return match


def add_seat(match_id: int, seat: Seat) -> None:
    seat.match_id = match_id
    seat.save()
    holes = Hole.objects.filter(match=match_id).values_list("id", flat=True)
    Hand.objects.bulk_create(Hand(hole_id=hole, seat=seat) for hole in holes)
