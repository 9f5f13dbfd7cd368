import random

from games.core.rules.head_start import MOST, above_the_least, adjusted_after_race


def test_the_loser_gains_a_card():
    assert adjusted_after_race([0, 0], places=[1, 2]) == [0, 1]


def test_a_winner_who_had_a_start_gives_a_card_back():
    assert adjusted_after_race([0, 3], places=[2, 1]) == [0, 2]


def test_a_dead_heat_moves_nothing():
    assert adjusted_after_race([0, 3], places=[1, 1]) == [0, 3]


def test_all_but_the_winner_gain_at_a_larger_table():
    assert adjusted_after_race([0, 2, 0], places=[1, 2, 3]) == [0, 3, 1]


def test_a_start_never_passes_the_cards_on_the_table():
    assert adjusted_after_race([0, MOST], places=[1, 2]) == [0, MOST]


def test_two_who_both_have_a_start_race_on_the_difference():
    assert above_the_least([4, 6]) == [0, 2]


def test_unequal_friends_come_to_share_the_wins():
    chance, starts, wins = random.Random(1), [0, 0], [0, 0]
    for _ in range(365):
        scores = [chance.gauss(mean, 3) - start for mean, start in zip((5, 11), starts, strict=True)]
        winner = scores.index(min(scores))
        wins[winner] += 1
        starts = adjusted_after_race(starts, [1, 2] if winner == 0 else [2, 1])
    assert abs(wins[0] - wins[1]) < 15
