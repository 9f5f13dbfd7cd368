"""While a hand is open, a row's place follows from the figures that stand beside it."""

from games.core.protocol.leaderboard import Leaderboard
from games.play.tournaments.reading import read_field
from tests.support.held import Held
from tests.support.matches import move


def rows(held):
    """Return each row's name, place, and the total with the open hand as it stands."""
    standings = Leaderboard(read_field(held.tournament.contest_id), held.time.now).for_a_watcher()
    return [(row.name, row.place, row.total + row.left) for row in standings.rows]


def test_draws_that_are_left_do_not_put_a_worse_figure_ahead(time):
    held = Held(time)
    held.deal()
    move(held.matches["Ann"], held.players["Ann"], "d" * 12)
    assert rows(held) == [("Ann", 1, 35), ("Bob", 1, 35), ("Cy", 1, 35)]


def test_earlier_hands_count_and_equal_totals_share_a_place(time):
    held = Held(time)
    held.play_a_hole(Ann=3, Bob=1)
    held.deal()
    held.play(Bob=2, Cy=4)
    assert rows(held) == [("Cy", 1, 66), ("Ann", 2, 67), ("Bob", 2, 67)]
