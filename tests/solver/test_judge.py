from collections import Counter

import pytest

from games.core.rules.deal import Deal
from games.core.rules.position import Position
from games.core.rules.rule import Rule
from games.core.solver import shelf
from games.core.solver.drills import choices
from games.core.solver.habits import Habit, in_the_columns
from games.core.solver.judge import judge, share_of_a_hand
from games.core.solver.reasons import Fact, Reason, reason
from tests.support import players
from tests.support.deals import CLEAR, DEAL


def opening(number):
    return Position.opening(Deal.numbered(number), Rule.STANDARD)


def by_habit(habit):
    lost = Counter()
    for number in range(1, 9):
        for slip in judge(opening(number), players.hand_with(opening(number), habit)):
            lost[slip.habit] += slip.cost
    return lost


@pytest.mark.parametrize(
    ("habit", "named"),
    [
        (players.stops_after_two, Habit.CUTTING_A_RUN),
        (players.draws_on_every_other_turn, Habit.DRAWING_TOO_SOON),
        (players.leaves_kings_and_aces, Habit.STRANDING),
    ],
)
def test_a_bad_habit_is_the_costliest(habit, named):
    assert by_habit(habit).most_common(1)[0][0] is named


def test_the_wrong_one_of_two_equal_cards_is_called_so():
    right = "4"  # the strategy guide's first position
    (wrong,) = set(opening(1256).legal_moves()) - {right, "d"}
    assert judge(opening(1256), wrong + "d")[0][:2] == (0, Habit.WRONG_TWIN)


def test_a_line_that_stops_early_is_charged_for_its_slips_so_far_and_for_nothing_else():
    start = opening(DEAL)
    line = players.hand_with(start, players.stops_after_two)
    slips = judge(start, line)
    assert len(slips) > 2
    for made in range(0, len(line), 4):
        assert [slip.at for slip in judge(start, line[:made])] == [slip.at for slip in slips if slip.at < made]


def test_a_line_is_the_share_of_a_hand_that_its_choices_make():
    shares = [share_of_a_hand(opening(DEAL), CLEAR[:made]) for made in range(len(CLEAR) + 1)]
    assert (shares[0], shares[-1]) == (0, 1)
    assert shares == sorted(shares)
    assert 0.2 < shares[len(CLEAR) // 2] < 1


def test_a_turn_is_judged_without_the_order_of_the_stock():
    deal = Deal.numbered(DEAL)
    reordered = Position.opening(Deal(deal.columns, deal.waste, deal.stock[:3] + deal.stock[:2:-1]), Rule.STANDARD)
    line = CLEAR[: CLEAR.index("dd") + 1]
    assert judge(reordered, line) == judge(opening(DEAL), line)


def test_a_longer_run_is_counted():
    assert reason(opening(79), *(choices(opening(79))[move].line for move in "76")) == Reason(Fact.LONGER, "", 5, 3)


def test_a_card_that_is_kept_is_named_with_those_that_need_it():
    (jack,) = set(opening(62).legal_moves()) - {"d"}
    found = reason(opening(62), jack, "")
    assert (found.fact, found.card[0]) == (Fact.KEEPS_A_CARD, "J")
    assert found.better >= 4


def test_one_of_two_equal_cards_is_never_praised_for_its_rank():
    deal, line, found = shelf.drills()[Habit.WRONG_TWIN][3]
    position = Position.reached(Deal.numbered(int(deal)), Rule.STANDARD, line)
    best, *others = found.values()
    twin = next(choice for choice in others if choice.cost and choice.line)
    assert reason(position, twin.line, best.line).fact is not Fact.TAKES_A_CARD


def test_every_drill_on_the_shelf_covers_its_moves_and_has_a_reason_for_each_wrong_one():
    for drills in shelf.drills().values():
        for deal, line, found in drills:
            position = Position.reached(Deal.numbered(int(deal)), Rule.STANDARD, line)
            best = next(iter(found.values()))
            assert sorted(found) == sorted(position.legal_moves())
            assert best.cost == 0
            for wrong in (choice for choice in found.values() if choice.cost):
                card = reason(position, wrong.line, best.line).card
                assert card in ("", *in_the_columns(position))


def test_the_shelf_agrees_with_todays_judge():
    for (deal, line, found), *_ in shelf.drills().values():
        assert choices(Position.reached(Deal.numbered(int(deal)), Rule.STANDARD, line)) == found
