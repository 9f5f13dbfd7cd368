"""A guest who has lost their cookie gets everything back by a key, or by a link from the admin."""

import re

import pytest
from django.test import Client

from games.infrastructure.limits import Limit
from games.lifecycle import steps
from games.models import Player, SignInLink
from games.people.players.guests import new_guest
from tests.support.accounts import sign_up, told
from tests.support.forms import words_of
from tests.support.matches import account, racing, stop
from tests.support.visitor import PASSWORD


def key_of(client, stamp=""):
    return client.post("/accounts/key/", {"once": stamp}).context["key"]


def use(key, client=None, **fields):
    client = client or Client()
    client.post(f"/key/{key}/", fields)
    return client.get("/").wsgi_request.user


def test_it_is_offered_once_there_are_games_to_lose_and_until_one_is_made(time, as_player):
    client, offers = as_player(ann := new_guest("Ann")), []
    for _ in range(3):
        stop(racing(time, [ann])[0], ann)
        offers.append("Keep your games safe" in client.get("/").text)
    key_of(client)
    assert [*offers, "Keep your games safe" in client.get("/").text] == [False, False, True, False]


def test_it_signs_in_any_number_of_browsers_but_only_when_they_confirm(as_player):
    key = key_of(as_player(ann := new_guest("Ann")))
    assert "Play as Ann on this device?" in words_of((looking := Client()).get(f"/key/{key}/"))
    assert not looking.get("/").wsgi_request.user.is_authenticated
    assert use(key) == use(key) == ann


def test_it_is_typed_where_any_code_is_in_any_spelling_or_as_the_whole_message(client, as_player):
    page = as_player(new_guest("Ann")).post("/accounts/key/")
    key, message = page.context["key"], re.search(r'<textarea id="key"[^>]*>(.*?)</', page.text, re.DOTALL)[1]
    for typed in (key.lower(), key.replace("-", ""), key.replace("-", " "), f"https://old.example/key/{key}/", message):
        assert client.get("/join/", {"code": typed}).url == f"/key/{key}/"


def test_it_is_stored_only_as_a_hash(as_player):
    key = key_of(as_player(new_guest("Ann")), "stamp").replace("-", "").lower()
    assert key not in repr(list(SignInLink.objects.values())).lower()


def test_a_new_one_ends_the_old_but_reloading_its_page_does_not(as_player):
    client = as_player(ann := new_guest("Ann"))
    old = key_of(client, "first")
    assert key_of(client, "first") == old
    new = key_of(client, "second")
    assert "That key opens nothing" in words_of(Client().post(f"/key/{old}/"))
    assert use(new) == ann


def test_the_newest_stands_when_the_page_of_an_older_one_is_reloaded(as_player):
    client = as_player(ann := new_guest("Ann"))
    old, new = key_of(client, "first tab"), key_of(client, "second tab")
    reloaded = client.post("/accounts/key/", {"once": "first tab"}, follow=True)
    assert "The newer key is the one that works." in words_of(reloaded)
    assert old not in reloaded.text
    assert Client().post(f"/key/{old}/").status_code == 404
    assert use(new) == ann


@pytest.mark.parametrize(
    "ending",
    [
        lambda client, ann: sign_up(client, "Ann"),
        lambda client, ann: steps.merge(ann, account("Anna")),
        lambda client, ann: steps.block(ann),
        lambda client, ann: steps.delete(ann),
    ],
)
def test_it_opens_no_account_and_nobody_who_is_blocked_or_deleted(as_player, ending):
    key = key_of(client := as_player(ann := new_guest("Ann")))
    ending(client, ann)
    assert Client().post(f"/key/{key}/").status_code == 404


def test_it_follows_its_guest_into_another_guest(as_player):
    key = key_of(as_player(ann := new_guest("Ann")))
    steps.merge(ann, anna := new_guest("Anna"))
    assert use(key) == anna


def test_guesses_are_limited_like_passwords(settings):
    settings.RATE_LIMITS = True
    Limit.PASSWORDS.spend("10.9.8.7", 120)
    assert Client(REMOTE_ADDR="10.9.8.7").get(f"/key/{'2' * 24}/").status_code == 429


def test_the_games_of_the_browsers_own_guest_come_along_unless_they_are_someone_elses(time, as_player):
    key = key_of(as_player(ann := new_guest("Ann")))
    (_, twin), (_, bob) = racing(time, ["Annie"]), racing(time, ["Bob"])
    use(key, as_player(twin))
    assert use(key, tablet := as_player(bob), apart="on") == ann
    assert (ann.seats.count(), bob.seats.count()) == (1, 1)
    assert tablet.get("/accounts/who/").context["guests"] == [bob]


def test_an_admin_gives_a_guest_a_link_that_works_once_and_none_for_an_account(time, as_player):
    admin, ann = as_player(Player.objects.create_superuser("Host", PASSWORD)), new_guest("Ann")

    def ask_for(player):
        return told(admin.post("/admin/games/player/", {"action": "give_a_link", "_selected_action": player.id}))

    assert "/move/" not in ask_for(account("Bob"))
    path = re.search(r"/move/\w+/", ask_for(ann))[0]
    time.skip(6 * 24 * 3600)
    (first := Client()).post(path)
    assert first.get("/").wsgi_request.user == ann
    assert Client().post(path).status_code == 404


@pytest.mark.parametrize("pasted", ["22:45 {key}", "[23.45] Ann: {spaced} 2345", "2345 {spaced}", "_{key}_", "*{key}*"])
def test_it_is_found_among_what_a_chat_puts_around_it(client, as_player, pasted):
    key = key_of(as_player(new_guest("Ann")))
    typed = pasted.format(key=key, spaced=key.replace("-", " "))
    assert client.get("/join/", {"code": typed}).url == f"/key/{key}/"


def test_one_with_its_dashes_misplaced_works_and_a_mistyped_one_is_called_a_key(client, as_player):
    key = key_of(as_player(new_guest("Ann")))
    assert client.get("/join/", {"code": key.replace("-", "", 2)}).url == f"/key/{key}/"
    mistyped = "2345-" + key[5:]
    assert "That key opens nothing" in client.get("/join/", {"code": mistyped}, follow=True).text
