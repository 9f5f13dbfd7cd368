"""The form that makes a match."""

import pytest

from games.core.protocol.codes import spelled
from games.models import Match, Player, Seat
from tests.support.matches import account


@pytest.mark.parametrize(("sent", "private"), [("on", True), ("1", True), ("TRUE", True), ("0", False), ("off", False)])
def test_a_tick_is_read_as_it_was_meant(client, sent, private):
    client.post("/m/", {"name": "Ann", "private": sent, "boards": "Blind"})
    match = Match.objects.get()
    assert match.private == private
    assert match.blind is True


def test_a_rated_race_is_blind_with_three_minutes(as_player):
    as_player(account("Ann")).post("/m/", {"rated": "on"})
    match = Match.objects.get()
    assert match.blind is True
    assert match.seconds == 180


def test_a_name_is_enough_to_make_a_race_with_the_usual_terms(client):
    response = client.post("/m/", {"name": " Ann "})
    match = Match.objects.get()
    assert response.url == f"/m/{match.code}/"
    assert match.rule == "standard"
    assert match.size == 2
    assert match.seconds == 600
    assert match.seats.get().player.name == "Ann"


def test_a_new_race_shows_its_code(client):
    response = client.post("/m/", {"name": " Ann "})
    match = Match.objects.get()
    page = client.get(response.url).text
    assert spelled(match.club.invitation) in page


def test_an_invitation_says_when_it_works_only_on_this_computer(client):
    response = client.post("/m/", {"name": " Ann "})
    page = client.get(response.url).text
    assert "works only on this computer" in page


def test_alone_there_is_no_clock_unless_one_is_asked_for(client):
    client.post("/m/", {"name": "Ann", "seats": "1", "rule": " WRAP", "deal": "#1,000"})
    client.post("/m/", {"seats": "1", "seconds": "45"})
    assert list(Match.objects.order_by("id").values_list("rule", "seconds")) == [("wrap", 0), ("standard", 45)]


def test_a_known_visitor_needs_no_name(client):
    client.post("/m/", {"name": "Ann", "seats": "1", "rule": " WRAP", "deal": "#1,000"})
    client.post("/m/", {"seats": "1", "seconds": "45"})
    assert Match.objects.count() == 2
    assert Player.objects.count() == 1


BAD_FIELDS = [
    ("name", ""),
    ("name", "x" * 5000),
    ("rule", "poker"),
    ("seats", "0"),
    ("seats", "9"),
    ("seconds", "9"),
    ("seconds", "-1"),
    ("seconds", "1801"),
    ("boards", "dim"),
    ("rated", "on"),
    ("deal", "0"),
    ("deal", str(10**20)),
    ("deal", "\x00"),
]


@pytest.mark.parametrize(("field", "value"), BAD_FIELDS)
def test_a_bad_field_is_named(client, field, value):
    response = client.post("/m/", {"name": "Ann", field: value})
    assert response.status_code == 400
    assert f'id="id_{field}_error"' in response.text


@pytest.mark.parametrize(("field", "value"), BAD_FIELDS)
def test_a_bad_field_makes_nothing(client, field, value):
    client.post("/m/", {"name": "Ann", field: value})
    assert not Match.objects.exists()
    assert not Player.objects.exists()


@pytest.mark.parametrize(("button", "bots"), [("bots", 1), ("friend", 0)])
def test_a_button_that_names_a_rival_outranks_just_me(client, button, bots):
    client.post("/m/", {"name": "Ann", "seats": "1", button: "on"})
    assert Match.objects.get().size == 2
    assert Seat.objects.filter(player__is_bot=True).count() == bots
