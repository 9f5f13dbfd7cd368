import pytest
from hypothesis import given, strategies

from games.core.rules.deal import Deal
from games.core.rules.position import Position
from games.core.rules.rule import Rule
from games.core.solver.exact import solve
from tests.support.deals import REFERENCE, deals, rules
from tests.support.plain_search import best_score


def score_after(position, line):
    for move in line:
        position = position.after(move)
    assert position.is_over
    return position.score


@pytest.mark.parametrize("rule", Rule)
def test_the_solver_agrees_with_the_reference_deals(rule):
    for reference in REFERENCE:
        opening = Position.opening(Deal.numbered(int(reference["deal"])), rule)
        best, line = solve(opening)
        assert best == score_after(opening, line) == reference["best"][rule]


@given(deals, rules, strategies.tuples(*[strategies.integers(0, 3)] * 7), strategies.integers(4, 16))
def test_the_solver_agrees_with_a_plain_search_on_small_positions(deal, rule, heights, draws):
    position = Position(deal, rule, heights, deal.stock[draws - 1], draws)
    best, line = solve(position)
    assert best == score_after(position, line) == best_score(position)
