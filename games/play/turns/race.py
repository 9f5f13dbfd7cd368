"""Store the hands of a turn as one finished race, which standings, profiles and replays read like any other."""

from collections.abc import Sequence

from games.core.protocol.table import Ending
from games.core.results.scoring import HoleTerms, score_hand
from games.core.rules.rule import Rule
from games.core.solver.dealer import Quality
from games.matches.opening import open_match
from games.matches.terms import Terms
from games.matches.ways import BY_TURNS
from games.models import Club, Hand, Match, Member, Seat, Turn
from games.models.hole import unpack_times
from games.people.members import membership, standings
from games.play.turns.finding import unseen_results
from games.play.turns.scores import Played, placed


def store_as_a_race(club: Club, turn: Turn, played: Sequence[Played], now: int) -> Match:
    """Store the race, with its seats in the order of their places. The caller holds the club's lock.

    It has every hand, even a holder's second, since the friend who took two members for one may be mistaken. Head
    starts are those that the members have now, as if they had sat down together at this moment.
    """
    standings.bring_up_to_date(club)
    attempts = Hand.objects.filter(seat__in=[each.seat_id for each in played]).select_related("seat")
    by_seat = {hand.seat_id: hand for hand in attempts}
    holders = Member.objects.defer("pairs").in_bulk([each.holder_id for each in played])
    race = _open_finished(club, turn, len(played), now)
    hole, copies = race.holes.get(), {}
    for number, row in enumerate(placed(turn, played)):
        hand = copies[row.hand] = _copy(by_seat[row.hand.seat_id], holders[row.hand.holder_id], turn, now)
        hand.hole, hand.seat.match, hand.seat.number, hand.seat.place = hole, race, number, row.place
    Seat.objects.bulk_create(copies[each].seat for each in played)  # Their ids are in the order of the deals.
    Hand.objects.bulk_create(copies[each] for each in played)
    return race


def _copy(hand: Hand, holder: Member, turn: Turn, now: int) -> Hand:
    """Return a copy of an attempt's hand and seat, scored as a hand that counts, and not stored yet."""
    terms, totals = HoleTerms(turn.contest.seconds), standings.totals_of(holder)
    scored = score_hand(hand.moves, unpack_times(hand.times), Ending(hand.ending), terms, helped_at=hand.helped_at)
    seat = Seat(
        player_id=hand.seat.player_id,
        member_id=hand.seat.member_id,
        wins=totals.wins,
        head_start=totals.head_start,
        total=scored.score,
        total_ms=scored.time_ms,
        finished_at=now,
        is_unseen=True,
    )
    return Hand(
        seat=seat,
        moves=hand.moves,
        times=hand.times,
        ended_at=hand.ended_at,
        ending=hand.ending,
        helped_at=hand.helped_at,
        **scored._asdict(),
    )


def _open_finished(club: Club, turn: Turn, seats: int, now: int) -> Match:
    contest = turn.contest
    terms = Terms(
        BY_TURNS,
        Rule(contest.rule),
        seats,
        contest.seconds,
        quality=Quality(turn.quality),
        blind=True,
        private=True,
        head_start=turn.head_start,
    )
    race = open_match(terms, contest.solved(), [], turn_of=club)
    race.begun_at, race.finished_at = turn.opened_at, now
    race.save(update_fields=["begun_at", "finished_at"])
    race.holes.update(starts_at=turn.opened_at, settled_at=now)
    return race


def mark_as_seen(race: Match, player_id: int | None) -> None:
    member = membership.find_present_or_former(race.club_id, player_id) if race.club_id else None
    own = unseen_results(member).filter(match=race) if member else Seat.objects.none()
    if own.exists():  # Most looks are not the first, and need no write.
        own.update(is_unseen=False)
