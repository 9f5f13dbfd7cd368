"""An e-mail address signs in as a name does. It buys no more tries, and no answer tells whose it is."""

import re

import pytest
from axes.models import AccessAttempt
from django.contrib.auth.hashers import get_hasher
from django.test import Client

from games.features.accounts.credentials import MOST_ACCOUNTS_FOR_AN_ADDRESS
from games.lifecycle import steps
from games.lifecycle.naming import change_email
from games.models import Player
from tests.support.accounts import sign_in, sign_up, told
from tests.support.visitor import PASSWORD

ADDRESS = "ann@example.org"


def account_at(address, name="Ann", password=PASSWORD):
    assert sign_up(Client(), name, email=address, password1=password, password2=password).status_code == 302
    return Player.objects.get(name=name)


def who_gets_in(typed, password=PASSWORD, **options):
    client = Client()
    sign_in(client, typed, password, **options)
    return Player.objects.filter(id=client.session.get("_auth_user_id")).values_list("name", flat=True).first()


def guesses(*typed):
    return [sign_in(Client(), each, "wrong").status_code for each in typed]


@pytest.mark.parametrize(
    ("stored", "typed"),
    [
        (ADDRESS, ADDRESS),
        ("Ann@Example.org", " aNN@example.ORG "),
        (ADDRESS, "Ann Lee <ann@example.org>"),
        (ADDRESS, "mailto:ann@example.org."),
        (ADDRESS, "ann\u200b@example.org"),
        ("ann@bücher.example", "ann@xn--bcher-kva.example"),
        ("ann@xn--bcher-kva.example", "ann@Bücher.example"),
    ],
)
def test_an_address_signs_in_however_it_is_written(stored, typed):
    account_at(stored)
    assert who_gets_in(typed) == "Ann"
    assert who_gets_in(typed, "wrong") is None


def test_she_is_not_told_that_her_name_has_changed(client):
    account_at(ADDRESS)
    assert told(sign_in(client, ADDRESS)) == ""


@pytest.mark.parametrize("typed", ["@", "ann@", "@example.org", "a@" + "b" * 400, "x" * 500, "\ufdfa" * 99, "a\0@b.c"])
def test_what_is_no_address_opens_no_account_that_has_none(client, typed):
    account_at("")
    assert sign_in(client, typed).status_code == 400
    assert all(len(each.username) <= 255 for each in AccessAttempt.objects.all())


def test_the_password_tells_apart_two_who_share_an_address():
    account_at(ADDRESS), account_at(ADDRESS, "Bob", "short chip shot")
    assert [who_gets_in(ADDRESS), who_gets_in(ADDRESS, "short chip shot")] == ["Ann", "Bob"]


def test_two_who_share_the_password_too_are_asked_for_a_name(client):
    account_at(ADDRESS), account_at(ADDRESS, "Bob")
    assert "Type the name of yours: Ann, Bob" in sign_in(client, ADDRESS).text
    assert who_gets_in(ADDRESS) is None


def test_a_stranger_learns_nothing_by_giving_her_address_to_accounts_of_their_own(time):
    eves = [account_at("", "Eve 0", "chip shot 0")]
    account_at(ADDRESS)
    eves += [account_at("", f"Eve {each}", f"chip shot {each}") for each in range(1, MOST_ACCOUNTS_FOR_AN_ADDRESS)]
    time.skip(1)
    for eve in eves:
        change_email(eve, ADDRESS)
    assert [who_gets_in(ADDRESS, f"chip shot {number}") for number in range(len(eves))] == [eve.name for eve in eves]
    assert who_gets_in("Ann") == "Ann"


def test_a_known_address_and_an_unknown_one_get_the_same_answers():
    account_at(ADDRESS)

    def answers(typed):
        pages = [sign_in(Client(), typed, "wrong") for _ in range(9)]
        return [(page.status_code, re.sub(r'value="[^"]*"', "", page.text)) for page in pages]

    known = answers(ADDRESS)
    assert known == answers("bob@example.org")
    assert [status for status, _ in known] == [400] * 7 + [429] * 2


def test_a_known_address_and_an_unknown_one_cost_the_same_hashes(monkeypatch):
    account_at(ADDRESS), account_at("two@example.org", "Bob"), account_at("two@example.org", "Cy")
    hasher, hashes = type(get_hasher()), []
    encode = hasher.encode
    monkeypatch.setattr(hasher, "encode", lambda *args: hashes.append(1) or encode(*args))
    for typed in (ADDRESS, "two@example.org", "nobody@example.org"):
        hashes.clear()
        guesses(typed)
        assert len(hashes) == MOST_ACCOUNTS_FOR_AN_ADDRESS


def test_another_spelling_of_an_address_buys_no_more_tries():
    account_at(ADDRESS)
    assert guesses(*[ADDRESS, "ANN@example.org", f"<{ADDRESS}>", f"{ADDRESS}."] * 2) == [400] * 7 + [429]


def test_a_name_and_its_address_share_eight_tries_on_one_network():
    account_at(ADDRESS)
    guesses(*["Ann", ADDRESS] * 4)
    assert [who_gets_in("Ann"), who_gets_in(ADDRESS)] == [None, None]
    assert who_gets_in(ADDRESS, REMOTE_ADDR="127.0.0.2") == "Ann"


@pytest.mark.parametrize("then", ["Ann", ADDRESS])
def test_the_eighth_try_can_be_the_right_one_and_gives_the_tries_back(then):
    account_at(ADDRESS)
    guesses(*[ADDRESS] * 7)
    assert who_gets_in(ADDRESS) == "Ann"
    guesses(*[then] * 7)
    assert who_gets_in(then) == "Ann"


def test_signing_in_to_another_account_at_her_address_buys_no_tries_at_hers():
    account_at(ADDRESS), account_at(ADDRESS, "Eve", "short chip shot")
    guesses(*[ADDRESS] * 7)
    assert who_gets_in(ADDRESS, "short chip shot") == "Eve"
    assert who_gets_in(ADDRESS) is None


@pytest.mark.parametrize(("paused", "other"), [("Ann", ADDRESS), (ADDRESS, "Ann")])
def test_a_pause_does_not_tell_whose_address_it_is(paused, other):
    account_at(ADDRESS)
    guesses(*[paused] * 8)
    assert guesses(*[other] * 8) == [400] * 7 + [429]


def test_the_shared_tries_come_back_after_the_pause(settings):
    account_at(ADDRESS)
    guesses(*["Ann", ADDRESS] * 4)
    for each in AccessAttempt.objects.all():
        AccessAttempt.objects.filter(id=each.id).update(attempt_time=each.attempt_time - settings.AXES_COOLOFF_TIME)
    assert who_gets_in(ADDRESS) == "Ann"


def test_a_new_password_ends_the_pause_of_the_address():
    ann = account_at(ADDRESS)
    guesses(*[ADDRESS] * 8)
    ann.set_password("short chip shot")
    ann.save()
    assert who_gets_in(ADDRESS, "short chip shot") == "Ann"


def test_a_blocked_account_is_told_so_and_not_signed_in(client):
    steps.block(account_at(ADDRESS))
    assert "That account is blocked" in sign_in(client, ADDRESS).text
    assert client.get("/accounts/").status_code == 302


def test_deleting_the_account_forgets_the_address_that_was_tried():
    ann = account_at(ADDRESS)
    guesses(ADDRESS)
    steps.delete(ann)
    assert not AccessAttempt.objects.exists()
