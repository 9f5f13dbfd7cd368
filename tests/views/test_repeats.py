"""A form that is sent twice acts once."""

import re
from copy import deepcopy
from pathlib import Path

import pytest
from django.test import Client

import frontend
from games.models import Match, Player, Receipt, Seat
from games.services.tidying import tidy
from tests.support.forms import tokens
from tests.support.matches import account, seated
from tests.support.visitor import PASSWORD

SIGN_UP = {"username": "Ann", "password1": PASSWORD, "password2": PASSWORD}


@pytest.fixture
def browser():
    return Client(enforce_csrf_checks=True)


def lose_the_answer(browser, path, fields):
    cookies = deepcopy(browser.cookies)
    response = browser.post(path, fields)
    browser.cookies = cookies
    assert response.status_code == 302
    return response


def test_every_form_that_acts_is_stamped():
    for template in (Path(frontend.__file__).parent / "templates").rglob("*.html"):
        for form in re.findall(r'<form[^>]*method="post".*?</form>', template.read_text(), re.DOTALL):
            assert "form_tokens" in form or "parts/form.html" in form, template


def test_a_join_whose_answer_was_lost_gives_one_player_one_seat(browser):
    match, _ = seated(["Ann"], seats=2)
    fields = {"name": "Bob", **tokens(browser.get(f"/m/{match.code}/").text)}
    lose_the_answer(browser, f"/m/{match.code}/join/", fields)
    assert "Your race" in browser.post(f"/m/{match.code}/join/", fields, follow=True).text
    assert Player.objects.count() == Seat.objects.count() == 2


def test_one_who_opens_the_link_again_after_a_lost_answer_has_their_seat(browser):
    match, _ = seated(["Ann"], seats=2)
    fields = {"name": "Bob", **tokens(browser.get(f"/m/{match.code}/").text)}
    lose_the_answer(browser, f"/m/{match.code}/join/", fields)
    assert "Your race" in browser.get(f"/m/{match.code}/").text
    assert "sessionid" in browser.cookies


@pytest.mark.parametrize("is_lost", [True, False])
@pytest.mark.parametrize("is_guest", [True, False])
def test_signing_up_twice_is_signing_up_once(browser, is_lost, is_guest):
    if is_guest:
        browser.post("/m/", {"name": "Ann", **tokens(browser.get("/").text)})
    fields = SIGN_UP | tokens(browser.get("/accounts/signup/").text)
    if is_lost:
        lose_the_answer(browser, "/accounts/signup/", fields)
    else:
        browser.post("/accounts/signup/", fields)
    assert browser.post("/accounts/signup/", fields).url == "/me/"
    assert browser.get("/me/").url == "/players/Ann/"
    assert Player.objects.count() == 1


def test_a_new_password_whose_answer_was_lost_leaves_its_owner_signed_in(browser):
    browser.post("/accounts/signup/", SIGN_UP | tokens(browser.get("/accounts/signup/").text))
    change = {"old_password": PASSWORD, "new_password1": "short chip shot", "new_password2": "short chip shot"}
    fields = change | tokens(browser.get("/accounts/password/").text)
    lose_the_answer(browser, "/accounts/password/", fields)
    assert "Your password is changed" in browser.post("/accounts/password/", fields, follow=True).text


def test_the_same_form_from_a_fresh_page_acts_again(browser):
    for _ in range(2):
        fields = {"name": "Ann", **tokens(browser.get("/").text)}
        assert browser.post("/m/", fields).url == browser.post("/m/", fields).url
    assert Match.objects.count() == 2


def test_a_form_that_was_refused_is_judged_afresh(browser):
    fields = {"username": "Ann", "password": PASSWORD, **tokens(browser.get("/accounts/login/").text)}
    assert browser.post("/accounts/login/", fields).status_code == 400
    account("Ann")
    assert browser.post("/accounts/login/", fields).status_code == 302


def test_another_browser_that_is_made_to_send_the_form_gets_no_session(browser):
    account("Ann")
    fields = {"username": "Ann", "password": PASSWORD, **tokens(browser.get("/accounts/login/").text)}
    browser.post("/accounts/login/", fields)
    other = Client(enforce_csrf_checks=True)
    other.get("/")
    other.post("/accounts/login/", fields)
    assert "sessionid" not in other.cookies


def script_fields(browser, **fields):
    browser.get("/")
    return {"csrfmiddlewaretoken": browser.cookies["csrftoken"].value, **fields}


def test_a_script_that_sends_one_form_twice_means_both(browser):
    fields = script_fields(browser, name="Ann")
    assert len({browser.post("/m/", fields).url for _ in range(3)}) == 3


def test_a_script_that_missed_its_session_is_given_it_again(browser):
    fields = script_fields(browser, name="Ann")
    first = lose_the_answer(browser, "/m/", fields)
    assert browser.post("/m/", fields).url == first.url
    assert browser.cookies["sessionid"].value == first.cookies["sessionid"].value


def test_a_script_may_use_one_token_for_many_players(browser):
    for name in ("Ann", "Bob"):
        lose_the_answer(browser, "/m/", script_fields(browser, name=name))
    assert Player.objects.count() == 2


def test_a_session_that_has_ended_is_not_given_again(browser):
    fields = script_fields(browser, name="Ann")
    first = browser.post("/m/", fields).url
    browser.post("/accounts/logout/", fields)
    del browser.cookies["sessionid"]
    assert browser.post("/m/", fields).url != first


def test_receipts_are_cleared_away_after_an_hour(browser, time):
    browser.post("/m/", {"name": "Ann", **tokens(browser.get("/").text)})
    assert Receipt.objects.exists()
    time.skip(3600)
    while tidy():
        pass
    assert not Receipt.objects.exists()
