import re

import pytest

from games.features.tournaments.pages import results_table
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


@pytest.mark.django_db
def test_a_large_room_shows_its_leaders_and_ones_own_row_and_links_to_everyone(time, monkeypatch):
    monkeypatch.setattr(results_table, "LEADERS", 2)
    players = [new_guest(name) for name in ("Zoë", "Bob", "Cyrus", "Dina")]
    tournament = Held(time, players).tournament

    def seen_by(viewer, query=""):
        page = client_of(viewer).get(tournament.get_absolute_url() + query).text
        rows = page[page.index("<tbody>") : page.index("</tbody>")]
        return [player.name for player in players if player.name in rows], "All 4 players" in page

    assert seen_by(None) == (["Zoë", "Bob"], True)
    assert seen_by(players[3]) == (["Zoë", "Bob", "Dina"], True)
    everyone = ([player.name for player in players], False)
    assert seen_by(None, "?all") == seen_by(tournament.club.members.get(is_owner=True).player) == everyone
