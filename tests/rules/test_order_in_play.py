"""The server orders racers in play as the table's script does. tests/js/standings.test.js reads the same vectors.

Each racer in them is what they carry from earlier holes, their forecast, and the time of their score if they are done.
"""

import json
from pathlib import Path

import pytest

from games.core.rules.places import Prospect, places_in_play

VECTORS = json.loads((Path(__file__).parents[1] / "data/order-in-play.json").read_text())


@pytest.mark.parametrize("vector", VECTORS, ids=lambda vector: vector["says"])
def test_racers_in_play_are_in_the_order_of_the_shared_vectors(vector):
    places = places_in_play([Prospect(carried + forecast, time_ms) for carried, forecast, time_ms in vector["racers"]])
    assert sorted(range(len(places)), key=places.__getitem__) == vector["order"]
