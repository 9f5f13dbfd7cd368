import re

import pytest

from games.people.players.guests import new_guest
from tests.support.addresses import client_of
from tests.support.held import Held


@pytest.mark.django_db
def test_each_entrant_has_their_own_row_marked_and_a_stranger_none(time):
    players = [new_guest(name) for name in ("Zoë", "Bob", "Cyrus")]
    path = Held(time, players).tournament.get_absolute_url()

    def marked_for(viewer):
        rows = re.findall(r'<tr class="yours"><td>.*?</tr>', client_of(viewer).get(path).text, re.DOTALL)
        return [player.name for row in rows for player in players if player.name in row]

    assert [marked_for(viewer) for viewer in (*players, None)] == [["Zoë"], ["Bob"], ["Cyrus"], []]
