"""The database does no more for the pages of watching after 10,000 hands than twice what it does after 100."""

from functools import partial

import pytest

from games.features.home.socket import watch_lists
from tests.support.addresses import client_of
from tests.support.clubs import founded
from tests.support.deals import RUN
from tests.support.long_history import copy_race, work_of_the_database
from tests.support.matches import arrive, move, racing, stop

pytestmark = [pytest.mark.both_databases, pytest.mark.long]


@pytest.mark.parametrize("seats", [1, 2])
def test_the_pages_do_not_read_a_long_history_of_races_or_of_hands_alone(time, seats):
    _, ann, bob = founded(time)
    past, *players = racing(time, [bob, ann][:seats])
    move(past, bob, RUN)
    stop(past, *players)
    arrive(racing(time, [bob, "Cy"])[0])
    client = client_of(ann)
    readings = {path: partial(client.get, path) for path in ("/watch/", "/tv/", f"/m/{past.code}/replay/")}
    readings["socket"] = partial(watch_lists, "en", {ann.id})

    def work_after(hands):
        copy_race(past, hands // seats)
        for read in readings.values():
            read()  # PostgreSQL's first scan of an index also passes the rows of earlier tests, which were rolled back.
        return {name: work_of_the_database(read) for name, read in readings.items()}

    few, many = work_after(100), work_after(9_900)
    assert {name: (few[name], work) for name, work in many.items() if work > 2 * few[name]} == {}
