import pytest
from django.test import Client

from games.models import Player
from tests.support.accounts import sign_in, sign_up
from tests.support.matches import account, racing, stop


def test_a_guest_who_signs_up_keeps_their_history(client, time, as_player):
    match, ann, bob = racing(time)
    stop(match, ann, bob)
    client = as_player(ann)
    assert sign_up(client, "Annika").status_code == 302
    assert f"/m/{match.code}/replay/" in Client().get("/players/annika/").text
    assert client.get("/me/").url == "/players/Annika/"


@pytest.mark.parametrize("name", ["Ann", "ann", "Ａnn", "Аnn", " A\u200bnn ", "АNN", "A n\u200dn", "you"])
def test_no_name_can_pass_for_anothers(client, name):
    account("Ann")
    response = sign_up(client, name)
    assert response.status_code == 400
    assert "taken, or looks too much like" in response.text


@pytest.mark.parametrize("name", ["Anne", "李小龍", "عبد الرحمن", "Ζωή", "O’Neil", "अनु", "Straße"])
def test_a_name_in_any_script_signs_in_in_any_case(client, name):
    account("Ann")
    assert sign_up(client, name).status_code == 302
    assert sign_in(Client(), f" {name.upper()} ").status_code == 302


@pytest.mark.parametrize("name", ["Anne", "李小龍", "عبد الرحمن", "Ζωή", "O’Neil", "अनु", "Straße"])
def test_a_name_in_any_script_has_a_profile_in_any_case(client, name):
    account("Ann")
    sign_up(client, name)
    assert name in client.get(f"/players/{name.upper()}/").text


@pytest.mark.parametrize(
    ("field", "value"), [("username", "../x"), ("password1", "password"), ("password2", "other"), ("email", "x@")]
)
def test_a_bad_sign_up_is_refused_with_its_fault_named(client, field, value):
    response = sign_up(client, "Ann", **{"email": "ann@example.org", field: value})
    assert response.status_code == 400
    assert f'id="id_{field}_error"' in response.text
    assert not Player.objects.exists()


@pytest.mark.parametrize(
    ("field", "value"), [("username", "../x"), ("password1", "password"), ("password2", "other"), ("email", "x@")]
)
def test_a_bad_sign_up_keeps_what_was_typed(client, field, value):
    response = sign_up(client, "Ann", **{"email": "ann@example.org", field: value})
    assert f'value="{value if field == "username" else "Ann"}"' in response.text


def test_signing_up_again_under_ones_own_name_points_to_signing_in(client):
    account("Ann")
    assert "sign in with it" in sign_up(client, "ann").text
