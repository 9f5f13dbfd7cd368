import pytest
from hypothesis import given, strategies

from games.rules.cards import DECK, RANKS
from games.rules.line import DRAW, PLAYS, longest_run, through_draw, without_undos
from games.rules.places import Result, places
from games.rules.position import IllegalMove, Position
from games.rules.rule import Rule
from tests.support.deals import CARDS, CLEAR, deals, random_line, rules, showing


def test_a_ten_and_a_jack_go_on_a_nine_then_nothing_fits_until_a_queen_takes_the_king():
    position = showing("JH/TS 4C 7D KS", waste="9C", stock="QD 2H").play(0).play(0)
    assert position.waste == "JH"
    assert position.legal_moves() == [DRAW]
    assert position.draw().waste == "QD"
    assert position.draw().play(3).waste == "KS"


@pytest.mark.parametrize(
    ("rule", "on_a_king", "on_an_ace"), [(Rule.STANDARD, "", "3"), (Rule.QUEENS, "1", "3"), (Rule.WRAP, "12", "34")]
)
def test_each_rule_says_what_goes_on_a_king_and_on_an_ace(rule, on_a_king, on_an_ace):
    assert showing("QS AH 2S KD 7H", waste="KC", rule=rule).legal_moves() == list(on_a_king)
    assert showing("QS AH 2S KD 7H", waste="AC", rule=rule).legal_moves() == list(on_an_ace)


@given(strategies.sampled_from(DECK[4:-4]), strategies.sampled_from(DECK), rules)
def test_between_ace_and_king_a_card_fits_one_rank_away_whatever_its_suit(waste, card, rule):
    assert rule.allows(card, onto=waste) == (abs(RANKS.index(card[0]) - RANKS.index(waste[0])) == 1)


def test_a_draw_is_allowed_although_a_card_fits():
    assert showing("8H", waste="9C", stock="2D").legal_moves() == ["1", DRAW]


def test_a_clear_scores_minus_the_unused_stock_and_ends_the_hand():
    position = Position.reached(CARDS, Rule.STANDARD, CLEAR)
    assert (position.score, position.is_over, position.legal_moves()) == (-4, True, [])


def test_an_empty_stock_ends_the_hand_only_when_nothing_fits():
    position = showing("8H 3S", waste="9C")
    assert not position.is_over
    assert (position.play(0).is_over, position.play(0).score) == (True, 1)


@given(deals, rules, strategies.randoms())
def test_a_move_happens_exactly_when_it_is_legal_and_no_card_is_lost(deal, rule, random):
    position = Position.opening(deal, rule)
    played = [deal.waste]
    for move in random_line(position, random):
        for other in set(PLAYS + DRAW) - set(position.legal_moves()):
            with pytest.raises(IllegalMove):
                position.after(other)
        position = position.after(move)
        played.append(position.waste)
    in_columns = [
        card for column, height in zip(deal.columns, position.heights, strict=True) for card in column[:height]
    ]
    assert sorted([*played, *in_columns, *deal.stock[position.draws :]]) == sorted(DECK)
    assert position.is_over
    assert position.score == (len(in_columns) or position.draws - 16)


def test_lines_are_cut_at_a_draw_and_lose_what_was_undone():
    assert [through_draw("3d51d2", n) for n in range(4)] == ["", "3d", "3d51d", "3d51d2"]
    assert without_undos("3d5uu1") == "31"
    assert longest_run("3d512ud22") == 2


def test_places_go_by_score_then_by_time_and_may_be_shared():
    assert places([Result(3, 50), Result(-1, 900), Result(3, 40), Result(3, 50), Result(9, 1)]) == [3, 1, 2, 3, 5]
