"""Give a member their match for a turn, and open a new turn when they have played all that there are."""

from django.db import transaction

from games.core import clock
from games.core.protocol.refusals import Cause, Refused
from games.core.protocol.table import MAX_SEATS
from games.core.solver.dealer import Quality, Solved
from games.matches import deals
from games.matches.finding import latest_in
from games.matches.opening import Recording
from games.matches.terms import Terms
from games.matches.ways import TURN
from games.models import Club, Hand, Match, Member, Player, Seat, Turn
from games.models.contest import UNTIL_IT_ENDS
from games.models.locks import lock_club
from games.people.members import enrolment, membership, standings
from games.play.contests.entering import enter, open_contest
from games.play.turns import closing, scores
from games.play.turns.finding import (
    MAX_OPEN_TURNS,
    MOST_AHEAD,
    awaiting,
    entries_at,
    open_turns,
    turns_ahead,
)

NO_CLOCK = 0  # A turn can be put down, whatever the clock of the club's live races.


def play(club: Club, player: Player) -> Match:
    """Return the player's match for the oldest open turn that they have not played, or else for a new one.

    Never call this inside a transaction, since it may wait for a deal.
    """
    closing.close_what_is_due(club)
    terms = Terms.again(latest_in(club))
    solved: list[Solved] = []
    while True:
        with transaction.atomic():
            club = lock_club(club.id)
            member = _member(club, player)
            if turn := awaiting(member).first():
                deals.stock(terms.rule, terms.quality, *solved)  # A friend has opened one in the meantime.
                return _attempt(club, turn, member)
            _require_room(member)
            if solved:
                return _attempt(club, _open(club, terms, solved), member)
        solved = deals.secret(terms.rule, terms.quality)


def _member(club: Club, player: Player) -> Member:
    """Return the player's membership. Taking a turn makes active one who was only invited, or had missed a turn."""
    member = membership.find_seatable(club, player.id)
    if member is None:
        raise Refused(Cause.MEMBERS_TAKE_TURNS)
    return member if member.status in membership.AWAITED else enrolment.enrol(club, player)


def _require_room(member: Member) -> None:
    if turns_ahead(member) >= MOST_AHEAD:
        raise Refused(Cause.FAR_AHEAD, most=MOST_AHEAD)
    if open_turns(member.club_id).count() >= MAX_OPEN_TURNS:
        raise Refused(Cause.TOO_MANY_TURNS, most=MAX_OPEN_TURNS)


def _open(club: Club, terms: Terms, solved: list[Solved]) -> Turn:
    now = clock.now()
    return Turn.objects.create(
        club=club,
        contest=open_contest(club.link, terms.rule, NO_CLOCK, solved, UNTIL_IT_ENDS),
        quality=terms.quality,
        head_start=terms.head_start,
        opened_at=now,
        closes_at=now + closing.LAPSES_AFTER_MS,
        due_at=now + closing.LAPSES_AFTER_MS,
    )


def _attempt(club: Club, turn: Turn, member: Member) -> Match:
    """Return the member's match for a turn. One that has not begun is made afresh if there is a new ghost for it."""
    standings.bring_up_to_date(club)
    ghosts = _ghosts(turn)
    own = entries_at(turn.contest_id, [member.player_id]).select_related("match").first()
    if own and (own.match.size > len(ghosts) or not closing.discard_unbegun([own.match_id])):
        return own.match
    member.refresh_from_db(fields=["totals"])
    terms = Terms(TURN, quality=Quality(turn.quality), blind=True, private=True, head_start=turn.head_start)
    seat = Seat(number=0, player=member.player, member=member, is_provisional=True)
    return enter(turn.contest, seat, terms, ghosts, turn_of=club).match


def _ghosts(turn: Turn) -> list[Recording]:
    """Return the best hands so far, so that whoever beats them all is ahead of everyone who has played.

    They are in the order of play, which tells nothing of their scores.
    """
    rows = scores.placed(turn, scores.counted(scores.dealt_hands(turn)))
    best = [row.hand.seat_id for row in rows[: MAX_SEATS - 1]]
    hands = Hand.objects.filter(seat__in=best).select_related("seat__member").order_by("seat__finished_at", "id")
    return [Recording.of(hand, hand.seat.member) for hand in hands]
