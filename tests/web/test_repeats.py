"""A form that is sent twice acts once."""

import re
from copy import deepcopy
from pathlib import Path

import pytest
from django.test import Client

import frontend
from games.lifecycle.tidying import tidy
from games.models import Match, Player, Receipt, Seat
from tests.support.forms import tokens
from tests.support.matches import account, seated
from tests.support.visitor import PASSWORD

SIGN_UP = {"username": "Ann", "password1": PASSWORD, "password2": PASSWORD}

TEMPLATES = Path(frontend.__file__).parent / "templates"


@pytest.fixture
def visitor():
    return Client(enforce_csrf_checks=True)


def lose_the_answer(visitor, path, fields):
    cookies = deepcopy(visitor.cookies)
    response = visitor.post(path, fields)
    visitor.cookies = cookies
    assert response.status_code == 302
    return response


def is_stamped(markup):
    """Say whether some markup, or a template that it includes, writes the tokens."""
    included = re.findall(r'{% include "([^"]+)"', markup)
    return "form_tokens" in markup or any(is_stamped((TEMPLATES / name).read_text()) for name in included)


def test_every_form_that_acts_is_stamped():
    for template in TEMPLATES.rglob("*.html"):
        for form in re.findall(r'<form[^>]*method="post".*?</form>', template.read_text(), re.DOTALL):
            only_sets_the_language = "set_language" in form
            assert is_stamped(form) or only_sets_the_language, template


def test_a_join_whose_answer_was_lost_gives_one_player_one_seat(visitor):
    match, _ = seated(["Ann"], seats=2)
    fields = {"name": "Bob", **tokens(visitor.get(f"/m/{match.code}/").text)}
    lose_the_answer(visitor, f"/m/{match.code}/join/", fields)
    assert "data-seated" in visitor.post(f"/m/{match.code}/join/", fields, follow=True).text
    assert Player.objects.count() == Seat.objects.count() == 2


def test_one_who_opens_the_link_again_after_a_lost_answer_has_their_seat(visitor):
    match, _ = seated(["Ann"], seats=2)
    fields = {"name": "Bob", **tokens(visitor.get(f"/m/{match.code}/").text)}
    lose_the_answer(visitor, f"/m/{match.code}/join/", fields)
    assert "data-seated" in visitor.get(f"/m/{match.code}/").text
    assert "sessionid" in visitor.cookies


def test_a_cookie_that_the_site_does_not_know_does_not_keep_them_from_that_seat(visitor):
    match, _ = seated(["Ann"], seats=2)
    visitor.cookies["sessionid"] = "a" * 32
    fields = {"name": "Bob", **tokens(visitor.get(f"/m/{match.code}/").text)}
    lose_the_answer(visitor, f"/m/{match.code}/join/", fields)
    assert "data-seated" in visitor.get(f"/m/{match.code}/").text


@pytest.mark.parametrize("is_lost", [True, False])
@pytest.mark.parametrize("is_guest", [True, False])
def test_signing_up_twice_is_signing_up_once(visitor, is_lost, is_guest):
    if is_guest:
        visitor.post("/m/", {"name": "Ann", **tokens(visitor.get("/").text)})
    fields = SIGN_UP | tokens(visitor.get("/accounts/signup/").text)
    if is_lost:
        lose_the_answer(visitor, "/accounts/signup/", fields)
    else:
        visitor.post("/accounts/signup/", fields)
    assert visitor.post("/accounts/signup/", fields).url == "/me/"
    assert visitor.get("/me/").url == "/players/Ann/"
    assert Player.objects.count() == 1


def test_a_new_password_whose_answer_was_lost_leaves_its_owner_signed_in(visitor):
    visitor.post("/accounts/signup/", SIGN_UP | tokens(visitor.get("/accounts/signup/").text))
    change = {"old_password": PASSWORD, "new_password1": "short chip shot", "new_password2": "short chip shot"}
    fields = change | tokens(visitor.get("/accounts/password/").text)
    lose_the_answer(visitor, "/accounts/password/", fields)
    assert "Your password is changed" in visitor.post("/accounts/password/", fields, follow=True).text


def test_the_same_form_from_a_fresh_page_acts_again(visitor):
    for _ in range(2):
        fields = {"name": "Ann", **tokens(visitor.get("/").text)}
        assert visitor.post("/m/", fields).url == visitor.post("/m/", fields).url
    assert Match.objects.count() == 2


def test_a_form_that_was_refused_is_judged_afresh(visitor):
    fields = {"username": "Ann", "password": PASSWORD, **tokens(visitor.get("/accounts/login/").text)}
    assert visitor.post("/accounts/login/", fields).status_code == 400
    account("Ann")
    assert visitor.post("/accounts/login/", fields).status_code == 302


def test_another_browser_that_is_made_to_send_the_form_gets_no_session(visitor):
    account("Ann")
    fields = {"username": "Ann", "password": PASSWORD, **tokens(visitor.get("/accounts/login/").text)}
    visitor.post("/accounts/login/", fields)
    other = Client(enforce_csrf_checks=True)
    other.get("/")
    other.post("/accounts/login/", fields)
    assert "sessionid" not in other.cookies


def script_fields(visitor, **fields):
    visitor.get("/")
    return {"csrfmiddlewaretoken": visitor.cookies["csrftoken"].value, **fields}


def test_a_script_that_sends_one_form_twice_means_both(visitor):
    fields = script_fields(visitor, name="Ann")
    assert len({visitor.post("/m/", fields).url for _ in range(3)}) == 3


def test_a_script_that_missed_its_session_is_given_it_again(visitor):
    fields = script_fields(visitor, name="Ann")
    first = lose_the_answer(visitor, "/m/", fields)
    assert visitor.post("/m/", fields).url == first.url
    assert visitor.cookies["sessionid"].value == first.cookies["sessionid"].value


def test_a_script_may_use_one_token_for_many_players(visitor):
    for name in ("Ann", "Bob"):
        lose_the_answer(visitor, "/m/", script_fields(visitor, name=name))
    assert Player.objects.count() == 2


def test_a_session_that_has_ended_is_not_given_again(visitor):
    fields = script_fields(visitor, name="Ann")
    first = visitor.post("/m/", fields).url
    visitor.post("/accounts/logout/", fields)
    del visitor.cookies["sessionid"]
    assert visitor.post("/m/", fields).url != first


def test_receipts_are_cleared_away_after_an_hour(visitor, time):
    visitor.post("/m/", {"name": "Ann", **tokens(visitor.get("/").text)})
    assert Receipt.objects.exists()
    time.skip(3600)
    while tidy():
        pass
    assert not Receipt.objects.exists()


def test_a_lost_sign_up_is_mended_although_another_page_has_dropped_the_guests_cookie(visitor):
    visitor.post("/m/", {"name": "Ann", **tokens(visitor.get("/").text)})
    fields = SIGN_UP | tokens(visitor.get("/accounts/signup/").text)
    lose_the_answer(visitor, "/accounts/signup/", fields)
    del visitor.cookies["sessionid"]
    visitor.post("/accounts/signup/", fields)
    assert visitor.get("/me/").url == "/players/Ann/"
