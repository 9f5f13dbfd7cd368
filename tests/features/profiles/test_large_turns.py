from games.core.protocol.table import MAX_SEATS
from games.features.profiles.queries import history
from games.play.careers.selection import Selection
from games.web.templatetags.golf import placings
from tests.support.turns import new_club, take_a_turn


def test_a_place_below_the_first_eight_of_a_turn_is_listed_with_no_further_query(time, db, django_assert_num_queries):
    club, *leaders, last = new_club([f"Player {number}" for number in range(MAX_SEATS + 1)])
    for player in leaders:
        take_a_turn(time, club, player, cards=1)
    take_a_turn(time, club, last)
    (seat,) = history.page(Selection(last, is_own=True).visible_seats(), 1).seats
    with django_assert_num_queries(0):
        row = placings(seat.match, seat).rows[-1]
    assert (row.place, row.who.name) == (MAX_SEATS + 1, last.name)
