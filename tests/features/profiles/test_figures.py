"""Every figure against a plain recount from the stored lines, on random histories."""

import random
from collections import Counter
from datetime import date, datetime, timedelta
from functools import cache
from itertools import combinations_with_replacement, product
from zoneinfo import ZoneInfo

import pytest

from games.core.clock import EPOCH
from games.core.results.career import Career
from games.core.results.totals import Finish, FinishedMatch, RecordedHand
from games.core.rules.deal import Deal
from games.core.rules.position import Position
from games.core.rules.rule import Rule
from games.core.solver.dealer import solved
from games.core.solver.exact import solve
from games.features.profiles.queries import figures
from games.lifecycle import steps
from games.matches import deals
from games.matches.tables import read_table
from games.matches.ways import PRACTICE, RACES
from games.models import CachedTotals, Match
from games.people.players.guests import new_guest
from games.play.careers import counting
from games.play.careers.counting import career_of
from games.play.careers.selection import Selection
from tests.support.deals import random_line
from tests.support.matches import account, move, racing, stop


@pytest.fixture(autouse=True)
def _small_blocks(monkeypatch):
    monkeypatch.setattr(counting, "BLOCK", 3)
    monkeypatch.setattr(counting, "LEFT_OPEN", 0)


def play_history(time, chance):
    """Profiles are read along the way, so that their totals are added to, and not counted once."""
    players = [new_guest(name) for name in "ABCDE"]
    for _ in range(40):
        field = chance.sample(players, chance.choice([1, 2, 2, 3, 5]))
        terms = {"rule": chance.choice(list(Rule)), "deal": chance.choice([None, None, None, 19])}
        match, *_ = racing(time, field, **terms)
        opening = read_table(match.id).seats[0].hand.position
        for player in field:
            line = random_line(opening, chance)
            line = chance.choice([line, line, None, line[:3], "du" if len(field) == 1 else ""])
            line = solve(opening).moves if line is None else line
            for length in (len(line) // 2, len(line)):
                time.skip(chance.choice([0, 1]))
                move(match, player, line[:length])
        stop(match, *field)
        time.skip(chance.choice([60, 86_400]))
        if chance.random() < 0.3:
            for selection in selections(chance.choice(players), time):
                career_of(selection)
    return players


def selections(player, time):
    filters = ((None, 0), (Rule.WRAP, 0), (None, time.now - 7 * 86_400_000))
    return [Selection(player, scope, *each) for scope in (None, RACES, PRACTICE.scope) for each in filters]


def replayed(hand, rule):
    score = Position.reached(Deal.numbered(int(hand.hole.deal)), Rule(rule), hand.moves).score
    plays = [int(time) for move, time in zip(hand.moves, hand.times.split(), strict=True) if move != "d"]
    return score, plays[-1] if plays else 0


@cache
def best_of(deal, rule):
    return solved(int(deal), Rule(rule)).best


def recount(selection):
    places, hands, bests, records = [], [], [], Counter()
    for match in Match.objects.filter(seats__player=selection.player).order_by("finished_at", "id"):
        everyone = {seat.player: seat.hands.get() for seat in match.seats.all()}
        hand = everyone[selection.player]
        scope = PRACTICE.scope if len(everyone) == 1 else RACES
        wanted = selection.scope in (None, scope) and selection.rule in (None, match.rule)
        if not wanted or match.finished_at < selection.since or match.chosen or "u" in hand.moves:
            continue
        own = replayed(hand, match.rule)
        others = {player: replayed(theirs, match.rule) for player, theirs in everyone.items() if theirs != hand}
        if others:
            places.append(
                (
                    1 + sum(other < own for other in others.values()),
                    len(everyone),
                    any(own < other for other in others.values()),
                )
            )
        hands.append((*own, max(len(run) for run in hand.moves.split("d"))))
        bests.append(best_of(hand.hole.deal, match.rule))
        records.update((player.id, (own < other) - (own > other)) for player, other in others.items())

    wins = "".join("w" if place == 1 and beat_one else " " for place, _, beat_one in places).split(" ")
    scores = [score for score, _, _ in hands]
    return records, {
        "races": len(places),
        "wins": len("".join(wins)),
        "big_races": sum(field > 3 for _, field, _ in places),
        "podiums": sum(place < 4 <= field for place, field, _ in places),
        "streak": len(wins[-1]),
        "best_streak": max(map(len, wins)),
        "hands": len(hands),
        "clears": sum(score <= 0 for score in scores),
        "mean_score": pytest.approx(sum(scores) / len(scores)) if scores else None,
        "best_score": min(scores, default=None),
        "fastest_clear_ms": min((time for score, time, _ in hands if score <= 0), default=None),
        "longest_run": max((run for _, _, run in hands), default=None),
        "winnable": sum(best <= 0 for best in bests),
        "mean_off": pytest.approx((sum(scores) - sum(bests)) / len(scores)) if scores else None,
        "best_rounds": {},
        "spread": Counter(scores),
        "perfect": sum(score == best for score, best in zip(scores, bests, strict=True)),
    }


@pytest.mark.parametrize("seed", [1, 2])
def test_a_profile_agrees_with_a_recount(db, time, seed, monkeypatch):
    chance = random.Random(seed)
    monkeypatch.setattr(
        deals, "secret", lambda rule, _, count: [solved(chance.randrange(1, 999), rule) for _ in range(count)]
    )
    clears = 0
    for player in play_history(time, chance)[:3]:
        for selection in selections(player, time):
            records, expected = recount(selection)
            assert as_counted(selection, expected) == (records, expected)
            clears += expected["clears"]
    assert clears
    assert CachedTotals.objects.count() > 12


def as_counted(selection, names):
    career = career_of(selection)
    totals = career.totals
    found = {name: getattr(totals, name, None) for name in names} | vars(figures.against_the_best(selection, totals))
    found |= {name: best.figure for name, best in found.items() if hasattr(best, "figure")}
    records = Counter()
    for rival, record in career.meetings.most_met().items():
        records.update({(rival, 1): record.ahead, (rival, 0): record.level, (rival, -1): record.behind})
    return +records, found


def test_games_that_come_with_a_guest_are_counted_in_their_place(db, time):
    ann, guest, bob = account("Ann"), new_guest("Annie"), account("Bob")
    for racer in (ann, guest, ann, ann, ann):
        match, *_ = racing(time, [racer, bob], deal=None)
        move(match, racer, read_table(match.id).hole.best_line)
        stop(match, bob)
        time.skip(60)
    for player in (ann, bob):
        career_of(Selection(player))
    steps.merge(guest, ann)
    assert career_of(Selection(ann)).totals.best_streak == 5
    assert career_of(Selection(bob)).meetings.behind == [ann.id] * 5


def finish_hands(time, player, hands):
    for _ in range(hands):
        stop(*racing(time, [player], deal=None))
        time.skip(60)


def test_two_readers_who_close_the_same_block_count_it_once(db, time):
    finish_hands(time, ann := account("Ann"), 4)
    one, other = counting.Blocks(ann), counting.Blocks(ann)
    assert one.close_the_next()
    finish_hands(time, ann, 3)
    assert other.close_the_next()
    assert CachedTotals.objects.count() == 1
    assert career_of(Selection(ann)).totals.hands == 7


def test_a_match_that_has_gone_from_a_block_is_no_longer_counted(db, time):
    finish_hands(time, ann := account("Ann"), 7)
    assert career_of(Selection(ann)).totals.hands == 7
    Match.objects.earliest("id").delete()
    assert career_of(Selection(ann)).totals.hands == 6


def test_a_spoiler_is_left_out_although_it_is_in_a_block(db, time):
    finish_hands(time, ann := account("Ann"), 7)
    career_of(Selection(ann))
    for match in Match.objects.all():
        assert career_of(Selection(ann, spoilers=frozenset([match.id]))).totals.hands == 6


def test_two_stretches_of_races_join_as_if_they_had_been_counted_together():
    def career(outcomes):
        counted = Career()
        for outcome in outcomes:
            own = Finish(1, None, False, 1 if outcome == "w" else 2, [RecordedHand(1, 3, 1000, 4, 0)])
            finishes = sorted([own, Finish(2, None, False, 3 - own.place, [])], key=lambda each: each.place)
            counted.add(FinishedMatch("", 0, "races", 1, *[False] * 4, "standard", finishes), [own], has_rivals=True)
        return counted

    for outcomes in product("wl", repeat=6):
        for one, other in combinations_with_replacement(range(7), 2):
            joined = career(outcomes[:one])
            joined.extend(career(outcomes[one:other]))
            joined.extend(career(outcomes[other:]))
            assert joined == career(outcomes)


def test_a_day_played_is_the_viewers_own_day_on_either_side_of_a_clock_change(db, time):
    ann, zone = account("Ann"), ZoneInfo("Europe/Paris")
    for moment in (datetime(2027, 3, 20, 23, 30, tzinfo=zone), datetime(2027, 4, 2, 0, 30, tzinfo=zone)):
        time.now = round(moment.timestamp() * 1000)
        stop(*racing(time, [ann]))
    days = figures.days_played(Selection(ann), zone)
    assert [EPOCH + timedelta(day) for day, games in days.items() if games] == [date(2027, 3, 20), date(2027, 4, 2)]


def test_a_rival_who_signs_in_while_a_block_is_counted_is_not_left_in_it_as_a_guest(db, time, monkeypatch):
    monkeypatch.setattr(counting, "BLOCK", 2)
    monkeypatch.setattr(counting, "LEFT_OPEN", 1)
    ann, guest, bob, count = account("Ann"), new_guest("Bobby"), account("Bob"), counting._under_every_filter
    for _ in range(3):
        stop(racing(time, [ann, guest], deal=None)[0], ann, guest)
        time.skip(60)
    with monkeypatch.context() as meanwhile:
        meanwhile.setattr(counting, "_under_every_filter", lambda *each: (count(*each), steps.merge(guest, bob))[0])
        counting.Blocks(ann).close_the_next()
    assert list(counting.career_of(Selection(ann, is_own=True)).meetings.most_met()) == [bob.id]
