"""Make a match."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any, NamedTuple

from django.db import transaction

from games.core import clock
from games.core.rules.deal import Deal
from games.core.rules.line import Line
from games.core.solver.dealer import Solved
from games.infrastructure.bus import bus
from games.matches import deals
from games.matches.terms import Terms
from games.models import Club, Contest, Hand, Hole, Match, Member, Player, Seat
from games.models.locks import require_active
from games.people.members import enrolment, membership, standings


class Recording(NamedTuple):
    """A recording is what a ghost plays, and whose it is."""

    player_id: int
    moves: Line
    times: str  # as a `Hand` stores them
    member: Member | None = None  # whom it is shown as, in a match of their club

    @classmethod
    def of(cls, hand: Hand, member: Member | None = None) -> "Recording":
        return cls(hand.seat.player_id, hand.moves, hand.times, member)


def create_match(terms: Terms, *players: Player) -> Match:
    """Make a match with new deals. The first player is the host, and any others are bots or have a seat kept."""
    return open_match(terms, deals_for(terms), seats_for(players))


def deals_for(terms: Terms) -> list[Solved]:
    """Get the deals for a match on these terms. Never call this inside a transaction, since it may wait."""
    chosen = [] if terms.deal is None else [deals.chosen(terms.deal, terms.rule)]
    return chosen + deals.secret(terms.rule, terms.quality, terms.holes - len(chosen))


def seats_for(players: Sequence[Player]) -> list[Seat]:
    return [Seat(number=number, player=player, ghost=player.is_bot) for number, player in enumerate(players)]


def ready_seat(player: Player) -> Seat:
    """Return a first seat whose player need not say that they are ready."""
    return Seat(number=0, player=player, ready=True)


def open_match(
    terms: Terms,
    solved: Sequence[Solved],
    seats: Sequence[Seat],
    *,
    previous: Match | None = None,
    contest: Contest | None = None,
    turn_of: Club | None = None,
) -> Match:
    """Store a new match with its holes and its first seats. The first of those is the host's.

    `turn_of` is the club whose turn the match is an attempt at, or the race of.
    """
    way = terms.way.for_seats(terms.seats, has_a_bot=False)
    match = Match(
        kind=way.name,
        scope=way.scope.name,
        reserved=previous is not None or any(not seat.ghost for seat in seats[1:]),
        created_at=clock.now(),
        contest=contest,
        previous=previous,
        club=turn_of,
        is_by_turns=turn_of is not None,
        **columns_for(terms),
    )
    with transaction.atomic():
        if previous:
            match.club = previous.club
        elif way.allows.inviting and not all(seat.ghost for seat in seats):
            match.club = Club.objects.create(code=match.code, is_among_strangers=_has_a_stranger(seats))
        match.save()
        add_holes(match.id, solved)
        for seat in seats:
            # A contest's ghost repeats one hand for every entrant, or plays a deal that is still a secret.
            seat.is_provisional |= seat.ghost and contest is not None
            add_seat(match.id, seat, match.club, is_kept=seat is not seats[0])
    return match


def open_against_ghosts(
    terms: Terms,
    solved: Sequence[Solved],
    own: Seat,
    recorded: Sequence[Recording],
    *,
    contest: Contest | None = None,
    turn_of: Club | None = None,
) -> Match:
    """Store a match between a player's seat and some recorded hands. It begins once the player is ready and there."""
    ghosts = [
        Seat(number=number, player_id=each.player_id, member=each.member, ghost=True, ready=True)
        for number, each in enumerate(recorded, start=1)
    ]
    with transaction.atomic():
        match = open_match(
            replace(terms, seats=1 + len(ghosts)), solved, [own, *ghosts], contest=contest, turn_of=turn_of
        )
        for ghost, each in zip(ghosts, recorded, strict=True):
            ghost.hands.update(moves=each.moves, times=each.times)
    return match


def columns_for(terms: Terms) -> dict[str, Any]:
    return {
        "rule": terms.rule,
        "size": terms.seats,
        "seconds": terms.seconds,
        "hole_count": terms.holes,
        "quality": terms.quality,
        "lesson": terms.lesson,
        "given_line": terms.given_line,
        "blind": terms.blind or terms.rated,
        "private": terms.private,
        "rated": terms.rated,
        "head_start": terms.head_start,
        "chosen": terms.deal is not None,
    }


def add_holes(match_id: int, solved: Sequence[Solved]) -> None:
    Hole.objects.bulk_create(
        Hole(
            match_id=match_id, number=hole, deal=str(deal), cards=Deal.numbered(deal).pack(), best=best, best_line=line
        )
        for hole, (deal, best, line) in enumerate(solved, start=1)
    )


def add_seat(match_id: int, seat: Seat, club: Club | None, *, is_kept: bool = False) -> None:
    """Store a seat with its hands. In a club's race, this also makes its player a member.

    The caller holds the club's lock, and has brought its standings up to date.
    """
    seat.match_id = match_id
    seat.away_since = clock.now()
    if not seat.ghost:
        require_active(seat.player_id)
    if club:
        member = seat.member = seat.member or member_for(club, match_id, seat.player, is_invited=is_kept)
        totals = standings.totals_of(member)
        seat.wins, seat.head_start = totals.wins, totals.head_start
    seat.save()
    add_hands(seat)


def member_for(club: Club, match_id: int, player: Player, *, is_invited: bool) -> Member:
    if player.is_bot:
        return enrolment.enrol_a_bot(club, player, match_id)
    return enrolment.enrol(club, player, Member.Status.INVITED if is_invited else Member.Status.ACTIVE)


def add_hands(seat: Seat) -> None:
    """Store a seat's hand for each hole. A ghost that is not ready is a bot, so its lines are asked for."""
    wanted_at = clock.now() if seat.ghost and not seat.ready else None
    holes = Hole.objects.filter(match=seat.match_id).values_list("id", flat=True)
    Hand.objects.bulk_create(Hand(hole_id=hole, seat=seat, wanted_at=wanted_at) for hole in holes)
    if wanted_at:
        transaction.on_commit(bus.call_for_bots)


def _has_a_stranger(seats: Sequence[Seat]) -> bool:
    """Say whether a seat is being kept for someone whom the host knows only from a race among strangers."""
    host, *rivals = [seat.player_id for seat in seats if not seat.ghost]
    return bool(rivals) and membership.friends_among(host, rivals) != set(rivals)
