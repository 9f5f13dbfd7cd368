"""Store the hands of a turn as one finished race, which standings, profiles and replays read like any other."""

from games.core.protocol.table import Ending
from games.core.results.scoring import HoleTerms, score_hand
from games.core.rules.places import Result, places
from games.core.rules.rule import Rule
from games.core.solver.dealer import Quality
from games.matches.opening import open_match
from games.matches.terms import Terms
from games.matches.ways import BY_TURNS
from games.models import Club, Hand, Match, Member, Seat, Turn
from games.models.hole import unpack_times
from games.people.members import standings
from games.play.turns.finding import hands_in


def store_as_a_race(club: Club, turn: Turn, now: int) -> Match:
    """Store the race, with its seats in the order of their places. The caller holds the club's lock.

    Head starts are those that the members have now, as if they had sat down together at this moment.
    """
    standings.bring_up_to_date(club)
    played = Hand.objects.filter(seat__in=hands_in(turn.contest_id)).select_related("seat").order_by("id")
    members = Member.objects.defer("pairs").in_bulk([hand.seat.member_id for hand in played])
    hands = [_copy(hand, members[hand.seat.member_id], turn, now) for hand in played]
    seats = [hand.seat for hand in hands]
    results = [Result(seat.total - (seat.head_start if turn.head_start else 0), seat.total_ms) for seat in seats]
    for seat, place in zip(seats, places(results, by_time=turn.contest.seconds > 0), strict=True):
        seat.place = place

    race = _open_finished(club, turn, len(hands), now)
    hole = race.holes.get()
    for number, hand in enumerate(sorted(hands, key=lambda hand: hand.seat.place or 0)):
        hand.hole, hand.seat.match, hand.seat.number = hole, race, number
    Seat.objects.bulk_create(seats)
    Hand.objects.bulk_create(hands)
    return race


def _copy(hand: Hand, member: Member, turn: Turn, now: int) -> Hand:
    """Return a copy of an attempt's hand and seat, scored as a hand that counts, and not stored yet."""
    terms, totals = HoleTerms(turn.contest.seconds), standings.totals_of(member)
    scored = score_hand(hand.moves, unpack_times(hand.times), Ending(hand.ending), terms, is_aided=hand.aided)
    seat = Seat(
        player_id=hand.seat.player_id,
        member=member,
        wins=totals.wins,
        head_start=totals.head_start,
        total=scored.score,
        total_ms=scored.time_ms,
        finished_at=now,
        is_unseen=True,
    )
    return Hand(
        seat=seat, moves=hand.moves, times=hand.times, ended_at=hand.ended_at, ending=hand.ending, **scored._asdict()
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
    own = Seat.objects.filter(match=race, is_unseen=True, member__player=player_id)
    if own.exists():  # Most looks are not the first, and need no write.
        own.update(is_unseen=False)
