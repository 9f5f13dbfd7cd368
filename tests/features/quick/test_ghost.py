"""Someone who waits alone is seen, and is offered a stranger's recorded hand."""

import pytest

from games.matches.tables import find_table, read_table
from games.models import Ticket
from games.people.players.guests import new_guest
from games.play.quick.finding import recorded_hands
from tests.support.matches import arrive, move, racing, stop

pytestmark = pytest.mark.django_db


def a_hand_of_anns(time, **terms):
    match, ann, bob = racing(time, **{"deal": None, **terms})
    time.skip(30)
    move(match, ann, read_table(match.id).hole.best_line)
    stop(match, bob)
    return match, ann, bob


def waiting(as_player):
    client = as_player(new_guest("Cy"))
    client.post("/quick/")
    return client


def test_one_who_waits_shows_on_the_home_page_of_others(time, client, as_player):
    own = waiting(as_player)
    assert "Someone is waiting" in client.get("/?part").text
    assert "Someone is waiting" not in own.get("/").text
    time.skip(6)
    assert "Someone is waiting" not in client.get("/").text


def test_a_ghost_is_offered_at_once(time, as_player):
    a_hand_of_anns(time)
    client = waiting(as_player)
    assert client.post("/quick/ask/").json() == {"go": None, "ghost": True}


def test_with_no_ghost_a_stranger_who_gave_no_name_is_offered_a_bot(client):
    assert 'formaction="/quick/start/"' in client.post("/quick/", {"name": ""}, follow=True).text
    assert client.post("/quick/ask/").json() == {"go": None}


def test_the_ghost_is_called_one_and_plays_the_recorded_hand_unrated(time, as_player):
    source, *_ = a_hand_of_anns(time)
    table = arrive(find_table(waiting(as_player).post("/quick/ghost/").url.split("/")[2]))
    ghost, hole = table.seats[1], read_table(source.id).hole
    assert (ghost.name, ghost.ghost, ghost.hand.moves) == ("Ann", True, hole.best_line)
    assert table.hole.deal == hole.deal
    assert table.has_begun
    assert not table.rated
    assert not Ticket.objects.exists()


@pytest.mark.parametrize("terms", [{"private": True}, {"deal": 19}])
def test_a_hand_that_was_private_or_on_a_chosen_deal_is_never_offered(time, terms):
    a_hand_of_anns(time, **terms)
    assert not recorded_hands(new_guest("Cy"))


def test_a_deal_is_offered_only_once(time, as_player):
    a_hand_of_anns(time)
    client = waiting(as_player)
    client.post("/quick/ghost/")
    assert "no recorded hand that is new to you" in client.post("/quick/ghost/").text
