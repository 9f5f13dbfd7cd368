import random
from dataclasses import replace
from statistics import mean

import pytest

from games.core.rules.deal import Deal
from games.core.rules.position import Position
from games.core.rules.rule import Rule
from games.core.solver import dealer
from games.core.solver.bots import Level, play
from games.core.solver.exact import solve
from games.core.solver.honest import Effort, advise, compare
from games.core.solver.review import drops, reach
from games.core.solver.view import View
from games.features.practice.lessons import FIRST_HAND, TIPS
from tests.support.deals import CARDS, CLEAR, showing


def opening(number):
    return Position.opening(Deal.numbered(number), Rule.STANDARD)


def test_a_view_says_nothing_of_the_stocks_order():
    other = replace(CARDS, stock=CARDS.stock[::-1])
    assert View.of(Position.opening(other, Rule.STANDARD)) == View.of(opening(19))


@pytest.mark.parametrize("level", Level)
def test_a_bot_plays_the_same_until_it_draws_a_card_that_differs(level):
    other = replace(CARDS, stock=CARDS.stock[:5] + CARDS.stock[:4:-1])
    lines = [play(Position.opening(deal, Rule.STANDARD), level, 1)[0] for deal in (CARDS, other)]
    assert lines[0].split("d")[:6] == lines[1].split("d")[:6]
    assert lines[0] != lines[1]


def test_each_level_beats_the_one_below_at_a_human_pace():
    means = []
    for level in Level:
        hands = [(start, *play(start, level, 0)) for start in map(opening, range(1, 16))]
        means.append(mean(Position.reached(start.deal, start.rule, line).score for start, line, _ in hands))
        assert all(40_000 < times[-1] < 150_000 and len(times) == len(line) for _, line, times in hands)
    assert means[0] > means[1] > means[2]


@pytest.mark.parametrize("tip", TIPS, ids=lambda tip: tip.name)
def test_the_honest_player_clearly_agrees_with_each_tip(tip):
    position = opening(tip.deal)
    view = View.of(position)
    assert advise(view, Effort.PONDER)[0] == tip.answer
    assert all(compare(view, move, Effort.PONDER).is_clear for move in position.legal_moves() if move != tip.answer)


def test_the_guided_hand_ends_in_a_clear():
    assert Position.reached(Deal.numbered(FIRST_HAND.deal), Rule.STANDARD, FIRST_HAND.line).is_clear


def review(position, line):
    return [(drop.at, drop.cost, drop.is_mistake) for drop in drops(position, line, reach(position, line))]


def test_passing_up_a_run_that_is_in_sight_is_a_mistake():
    position = showing("KC/8H TS/9D/8S", waste="7C", stock="2C 2D 3C 3D 4C")
    assert review(position, "1ddddd") == [(0, 2, True)]


def test_a_choice_between_equals_that_the_stock_punishes_is_bad_luck():
    # Whichever 6 stays behind, the stock's order alone decides whether the card under it comes free in time.
    position = showing("3C/6H 9C/6S", waste="7C", stock="TC 5D 2C KD KH")
    assert review(position, "2") == []
    assert review(position, "1") == [(0, 3, False)]


def test_two_moves_that_are_the_same_but_for_their_columns_are_never_mistakes():
    chance = random.Random(0)
    for _ in range(20):
        stock = " ".join(rank + "D" for rank in chance.sample("A23456789TJQK", 9))
        view = View.of(showing("QC/3C/9C/6H QS/3S/9S/6S JC/4H", waste="7C", stock=stock))
        assert not any(compare(view, move, 2000).is_clear for move in "12")


def rookies_hand():
    start = opening(19)
    line, _ = play(start, Level.ROOKIE, 3)
    scores = reach(start, line)
    return start, line, scores


def test_the_reach_is_the_solvers_after_every_move():
    _, line, scores = rookies_hand()
    assert scores == [solve(Position.reached(CARDS, Rule.STANDARD, line[:at])).best for at in range(len(line) + 1)]


def test_a_hand_has_one_review():
    start, line, scores = rookies_hand()
    assert drops(start, line, scores) == drops(start, line, scores) != []


def test_the_best_line_drops_nothing():
    start = opening(19)
    assert review(start, CLEAR) == []


def test_a_friendly_deal_is_one_that_a_casual_player_often_clears():
    assert dealer.is_friendly(Deal.numbered(2423), Rule.STANDARD) is True
    assert dealer.is_friendly(CARDS, Rule.STANDARD) is False


def test_the_dealer_finds_a_friendly_deal():
    found = dealer.find(Rule.QUEENS, dealer.Quality.FRIENDLY)
    assert found.best <= 0
    assert dealer.is_friendly(Deal.numbered(found.number), Rule.QUEENS)
