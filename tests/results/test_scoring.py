"""One function scores a hand, for a race and for a tournament."""

import pytest

from games.core.protocol.table import Ending
from games.core.results.scoring import HoleTerms, score_hand, towards_the_total
from tests.support.deals import CLEAR, RUN

RACE = HoleTerms(seconds=60)
ROUND, TOURNAMENT = RACE._replace(is_in_a_round=True), RACE._replace(is_in_a_tournament=True)


def scored(line, terms=RACE, ending=Ending.STOPPED, helped_at=None):
    return score_hand(line, range(1000, 1000 * len(line) + 1, 1000), ending, terms, helped_at=helped_at)


@pytest.mark.parametrize("terms", [RACE, ROUND, TOURNAMENT])
def test_a_hand_has_the_time_of_its_last_card_wherever_it_was_played(terms):
    assert scored(RUN + "dd", terms) == (27, 8000, 8, True, True)
    assert scored(CLEAR, terms).score == -4


def test_a_move_that_was_undone_is_not_in_the_score():
    assert scored("27u").score == 34


@pytest.mark.parametrize(
    "off_the_record",
    [
        {"line": "27u"},
        {"line": RUN, "helped_at": 2},
        {"line": RUN, "ending": Ending.EXPIRED},
        {"line": RUN, "terms": RACE._replace(is_chosen=True)},
        {"line": "", "terms": ROUND._replace(is_deserted=True)},
        {"line": "", "terms": TOURNAMENT},
    ],
)
def test_a_hand_that_was_helped_or_abandoned_is_not_on_record(off_the_record):
    assert not scored(**off_the_record).on_record


@pytest.mark.parametrize(("terms", "time_ms"), [(RACE, 0), (ROUND, 60_000), (TOURNAMENT, 60_000)])
def test_a_hole_with_no_card_played_takes_all_of_its_time_where_times_are_added_up(terms, time_ms):
    assert towards_the_total(35, 0, terms) == (35, time_ms)
    assert towards_the_total(34, 5, terms) == (34, 5)


@pytest.mark.parametrize(
    ("hand", "is_measured"),
    [
        ({"line": RUN}, True),
        ({"line": RUN, "helped_at": 2}, True),
        ({"line": "ddud"}, True),
        ({"line": RUN, "ending": Ending.EXPIRED}, True),
        ({"line": RUN, "helped_at": 0}, False),
        ({"line": "", "ending": Ending.EXPIRED}, False),
        ({"line": RUN, "terms": RACE._replace(is_chosen=True)}, False),
        ({"line": RUN, "terms": RACE._replace(is_provisional=True)}, False),
    ],
)
def test_the_handicap_measures_whatever_was_played_alone_on_a_secret_deal(hand, is_measured):
    assert scored(**hand).is_measured is is_measured
