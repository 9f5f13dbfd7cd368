import pytest
from hypothesis import given, strategies

from games.core.rules.cards import DECK, RANKS
from games.core.rules.line import DRAW, PLAYS, longest_run, through_draw, without_undos
from games.core.rules.places import Result, places
from games.core.rules.position import IllegalMove, Position
from games.core.rules.rule import Rule
from tests.support.deals import CARDS, CLEAR, deals, random_line, rules, showing


def test_a_played_card_uncovers_the_next():
    position = showing("JH/TS 4C 7D KS", waste="9C", stock="QD 2H").play(0).play(0)
    assert position.waste == "JH"


def test_when_nothing_fits_a_draw_is_the_only_move():
    position = showing("JH/TS 4C 7D KS", waste="9C", stock="QD 2H").play(0).play(0)
    assert position.legal_moves() == [DRAW]


def test_a_drawn_queen_takes_a_king():
    position = showing("JH/TS 4C 7D KS", waste="9C", stock="QD 2H").play(0).play(0)
    assert position.draw().waste == "QD"
    assert position.draw().play(3).waste == "KS"


@pytest.mark.parametrize(("rule", "on_a_king"), [(Rule.STANDARD, ""), (Rule.QUEENS, "1"), (Rule.WRAP, "12")])
def test_each_rule_says_what_goes_on_a_king(rule, on_a_king):
    assert showing("QS AH 2S KD 7H", waste="KC", rule=rule).legal_moves() == list(on_a_king)


@pytest.mark.parametrize(("rule", "on_an_ace"), [(Rule.STANDARD, "3"), (Rule.QUEENS, "3"), (Rule.WRAP, "34")])
def test_each_rule_says_what_goes_on_an_ace(rule, on_an_ace):
    assert showing("QS AH 2S KD 7H", waste="AC", rule=rule).legal_moves() == list(on_an_ace)


@given(strategies.sampled_from(DECK[4:-4]), strategies.sampled_from(DECK), rules)
def test_between_ace_and_king_a_card_fits_one_rank_away_whatever_its_suit(waste, card, rule):
    assert rule.allows(card, onto=waste) == (abs(RANKS.index(card[0]) - RANKS.index(waste[0])) == 1)


def test_a_draw_is_allowed_although_a_card_fits():
    assert showing("8H", waste="9C", stock="2D").legal_moves() == ["1", DRAW]


def test_a_clear_scores_minus_the_unused_stock():
    position = Position.reached(CARDS, Rule.STANDARD, CLEAR)
    assert position.score == -4


def test_a_clear_ends_the_hand():
    position = Position.reached(CARDS, Rule.STANDARD, CLEAR)
    assert position.is_over is True
    assert position.legal_moves() == []


def test_an_empty_stock_ends_the_hand_only_when_nothing_fits():
    position = showing("8H 3S", waste="9C")
    assert not position.is_over
    assert position.play(0).is_over is True
    assert position.play(0).score == 1


def random_hand(deal, rule, random):
    """Each position, from the opening to the end."""
    positions = [Position.opening(deal, rule)]
    for move in random_line(positions[0], random):
        positions.append(positions[-1].after(move))
    return positions


def cards_in_columns(position):
    columns = zip(position.deal.columns, position.heights, strict=True)
    return [card for column, height in columns for card in column[:height]]


@given(deals, rules, strategies.randoms())
def test_a_move_happens_exactly_when_it_is_legal(deal, rule, random):
    for position in random_hand(deal, rule, random)[:-1]:
        for other in set(PLAYS + DRAW) - set(position.legal_moves()):
            with pytest.raises(IllegalMove):
                position.after(other)


@given(deals, rules, strategies.randoms())
def test_no_card_is_lost_in_a_hand(deal, rule, random):
    positions = random_hand(deal, rule, random)
    played = [deal.waste, *(each.waste for each in positions[1:])]
    position = positions[-1]
    in_columns = cards_in_columns(position)
    assert sorted([*played, *in_columns, *deal.stock[position.draws :]]) == sorted(DECK)


@given(deals, rules, strategies.randoms())
def test_a_hand_ends_with_the_score_that_its_cards_show(deal, rule, random):
    position = random_hand(deal, rule, random)[-1]
    in_columns = cards_in_columns(position)
    assert position.is_over
    assert position.score == (len(in_columns) or position.draws - 16)


def test_a_line_is_cut_at_a_draw():
    assert [through_draw("3d51d2", n) for n in range(4)] == ["", "3d", "3d51d", "3d51d2"]


def test_a_line_loses_what_was_undone():
    assert without_undos("3d5uu1") == "31"


def test_the_longest_run_leaves_out_what_was_undone():
    assert longest_run("3d512ud22") == 2


def test_places_go_by_score_then_by_time_with_ties_shared():
    assert places([Result(3, 50), Result(-1, 900), Result(3, 40), Result(3, 50), Result(9, 1)]) == [3, 1, 2, 3, 5]
