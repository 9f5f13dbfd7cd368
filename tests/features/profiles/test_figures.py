"""Every figure against a plain recount from the stored lines, on random histories."""

import random
from collections import Counter
from functools import cache

import pytest

from games.features.profiles.queries import history
from games.features.profiles.queries.figures import Selection, figures
from games.matches import deals
from games.matches.tables import read_table
from games.models import Match
from games.players.guests import new_guest
from games.rules.deal import Deal
from games.rules.position import Position
from games.rules.rule import Rule
from games.solver.dealer import solved
from games.solver.exact import solve
from games.ways import PRACTICE, RACES
from tests.support.deals import random_line
from tests.support.matches import move, racing, stop


def play_history(time, chance):
    players = [new_guest(name) for name in "ABCDE"]
    for _ in range(40):
        field = chance.sample(players, chance.choice([1, 2, 2, 3, 5]))
        terms = {"rule": chance.choice(list(Rule)), "deal": chance.choice([None, None, None, 19])}
        match, *_ = racing(time, field, **terms)
        opening = read_table(match.id).seats[0].hand.position
        for player in field:
            line = random_line(opening, chance)
            line = chance.choice([line, line, solve(opening).moves, line[:3], "du" if len(field) == 1 else ""])
            for length in (len(line) // 2, len(line)):
                time.skip(chance.choice([0, 1]))
                move(match, player, line[:length])
        stop(match, *field)
        time.skip(chance.choice([60, 86_400]))
    return players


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
        wanted = (len(everyone) == 1) == (selection.scope is PRACTICE.scope) and selection.rule in (None, match.rule)
        if not wanted or match.finished_at < selection.since or match.chosen or "u" in hand.moves:
            continue
        own = replayed(hand, match.rule)
        others = {player: replayed(theirs, match.rule) for player, theirs in everyone.items() if theirs != hand}
        places.append((1 + sum(other < own for other in others.values()), len(everyone)))
        hands.append((*own, max(len(run) for run in hand.moves.split("d"))))
        bests.append(best_of(hand.hole.deal, match.rule))
        records.update((player, (own < other) - (own > other)) for player, other in others.items())

    wins = "".join("w" if place == 1 and field > 1 else " " for place, field in places).split(" ")
    scores = [score for score, _, _ in hands]
    return records, {
        "matches": len(places),
        "wins": len("".join(wins)),
        "big_races": sum(field > 3 for _, field in places),
        "podiums": sum(place < 4 <= field for place, field in places),
        "streak": len(wins[-1]),
        "best_streak": max(map(len, wins)),
        "hands": len(hands),
        "clears": sum(score <= 0 for score in scores),
        "mean_score": pytest.approx(sum(scores) / len(scores)) if scores else None,
        "best_score": min(scores, default=None),
        "fastest_clear_ms": min((time for score, time, _ in hands if score <= 0), default=None),
        "longest_run": max((run for _, _, run in hands), default=None),
        "winnable": sum(best <= 0 for best in bests),
        "mean_dropped": pytest.approx((sum(scores) - sum(bests)) / len(scores)) if scores else None,
        "best_rounds": {},
        "spread": Counter(scores),
    }


@pytest.mark.parametrize("seed", [1, 2])
def test_a_profile_agrees_with_a_recount(db, time, seed, monkeypatch):
    chance = random.Random(seed)
    monkeypatch.setattr(
        deals, "secret", lambda rule, _, count: [solved(chance.randrange(1, 999), rule) for _ in range(count)]
    )
    clears = 0
    for player in play_history(time, chance)[:3]:
        for scope in (RACES, PRACTICE.scope):
            for rule, since in ((None, 0), (Rule.WRAP, 0), (None, time.now - 7 * 86_400_000)):
                selection = Selection(player, scope, rule, since)
                records, expected = recount(selection)
                assert vars(figures(selection)) == expected
                listed = history.records(selection, own=True)
                tallies = {(r.rival, way): n for r in listed for way, n in ((1, r.ahead), (0, r.level), (-1, r.behind))}
                assert +Counter(tallies) == records
                clears += expected["clears"]
    assert clears
