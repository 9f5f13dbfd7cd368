"""The handicap's arithmetic, and its tiers."""

from statistics import stdev

import pytest

from games.core.results.handicap import Handicap, Judged, handicap, hands_to_go, history, margin
from games.core.results.tiers import Tier


def hands(*lost, share=1, on_record=True):
    return [Judged(0, len(lost) - index, each, [], share, on_record) for index, each in enumerate(lost)]


@pytest.mark.parametrize(
    ("figure", "tier", "next_tier", "distance"),
    [
        (7.2, None, "bronze", 2.2),
        (5.1, None, "bronze", 0.1),
        (5.0, "bronze", "silver", 1.5),
        (3.5, "silver", "gold", 1.5),
        (2.6, "silver", "gold", 0.6),
        (2.0, "gold", "scratch", 1.5),
        (0.5, "scratch", None, 0),
        (-0.2, "scratch", None, 0),
    ],
)
def test_a_handicap_has_a_tier_and_a_distance_to_the_next(figure, tier, next_tier, distance):
    found = Handicap(figure, 20)
    assert (found.tier, found.next_tier, found.to_the_next_tier) == (tier, next_tier, distance)


def test_the_better_of_two_medals():
    assert [Tier.best_of(*codes) for codes in (("gold", "bronze"), ("", "silver"), ("", None))] == [
        "gold",
        "silver",
        None,
    ]


def test_whole_hands_give_the_mean_of_the_latest_twenty():
    played = hands(*[1, 3] * 10, 30)
    assert handicap(played) == Handicap(2, 20)
    assert margin(played) == round(2 * stdev([1, 3] * 10) / 20**0.5, 1)


def test_two_halves_make_a_hand():
    assert handicap(hands(*[1.5] * 40, 30, share=0.5, on_record=False)) == Handicap(3, 20)


def test_deals_that_are_dropped_at_sight_change_nothing():
    played = hands(*[4] * 20)
    assert handicap(hands(*[0] * 50, share=0) + played) == handicap(played)


def test_three_dropped_deals_give_a_rookies_handicap_and_no_perfect_one():
    assert handicap(hands(0, 0, 0, share=0)) == Handicap(6, 0)


def test_hands_with_help_give_a_handicap_once_they_add_up_to_three():
    five = hands(*[1] * 5, share=0.5, on_record=False)
    assert (handicap(five), hands_to_go(five)) == (None, 1)
    assert handicap(five + five[:1]) == Handicap(2, 3)


def test_a_history_that_was_cut_short_has_only_full_windows():
    played = hands(*range(22))
    assert [then.figure for _, then in history(played, is_complete=False)] == [9.5, 10.5, 11.5]
    assert len(list(history(played, is_complete=True))) == 20
