"""Names that the public should not meet."""

import pytest
from django.test import Client

from games.core.names.flagging import is_flagged
from games.lifecycle import steps
from games.matches.tables import read_table
from games.models import Player, Report
from games.people.players.guests import new_guest
from games.play.quick.finding import recorded_hands
from tests.support.accounts import sign_in, sign_up
from tests.support.forms import OpenForm
from tests.support.matches import account, arrive, finish_the_daily, move, racing, seated, stop
from tests.support.visitor import PASSWORD

RUDE = "Shithead"
PUBLIC = ("/", "/watch/", "/tv/", "/players/", "/daily/", "/players/bob/")


@pytest.mark.parametrize("name", [RUDE, "FuckYou", "sh1t", "f u c k", "bitch123", "puta", "Hurensohn", "connard"])
def test_a_rude_name_is_flagged(name):
    assert is_flagged(name)


@pytest.mark.parametrize(
    "name", ["Scunthorpe", "Dick", "Wang", "Fanny", "McBride", "Cassandra", "Van Dyke", "Peter", "Golfer 455", "Ζωή"]
)
def test_an_ordinary_name_is_not(name):
    assert not is_flagged(name)


@pytest.mark.parametrize(("name", "is_public"), [(RUDE, False), ("Annabel", True)])
def test_a_flagged_name_is_on_no_public_page_and_is_still_seen_by_friends(time, as_player, name, is_public):
    player, bob = account(name), account("Bob")
    done, *_ = racing(time, [player, bob], deal=None, rated=True)
    move(done, player, read_table(done.id).hole.best_line)
    stop(done, bob)
    for each in (player, bob):
        finish_the_daily(each)
    live, *_ = racing(time, [player, bob])
    arrive(live)
    finish_the_daily(stranger := new_guest("Cy"))
    assert {path: name in as_player(stranger).get(path).text for path in PUBLIC} == dict.fromkeys(PUBLIC, is_public)
    assert recorded_hands(stranger).exists() == is_public
    assert name in as_player(bob).get("/players/bob/").text
    assert name in Client().get(f"/m/{done.code}/result/").text


def test_a_guests_name_is_judged_again_when_it_changes(client):
    client.post("/m/", {"name": RUDE, "deal": 1})
    assert Player.objects.get().is_flagged
    client.post("/accounts/", {"name": "Ann"})
    assert not Player.objects.get().is_flagged


def reported(player, as_player):
    """By two visitors who are nobody. Gives the host's client."""
    match, *_ = seated([player])
    for _ in range(2):
        assert Client().post(f"/m/{match.code}/report/", {"player": player.id}).status_code == 302
    return as_player(Player.objects.create_superuser("Host", PASSWORD))


def act(host, action):
    host.post("/admin/games/report/", {"action": action, "_selected_action": [Report.objects.get().id]})
    assert not Report.objects.exists()


def test_the_host_sees_each_reported_name_once(as_player):
    host = reported(account("Nasty"), as_player)
    Client().post("/players/nasty/report/", {"player": Player.objects.get(name="Nasty").id})
    assert "1 name has been reported" in host.get("/").text
    assert "Nasty" in host.get("/admin/games/report/").text
    assert Report.objects.get().times == 3


def test_only_a_name_that_is_on_the_page_can_be_reported(client):
    match, *_ = seated(["Ann"])
    client.post(f"/m/{match.code}/report/", {"player": new_guest("Bob").id})
    assert not Report.objects.exists()


def test_a_guest_who_is_renamed_cannot_change_it_back(as_player):
    guest = new_guest("Nasty")
    theirs = as_player(guest)
    act(reported(guest, as_player), "rename")
    given = Player.objects.get(id=guest.id).name
    assert given.startswith("Golfer ")
    assert "host has changed your name" in theirs.get("/").text
    assert "only they can change that" in theirs.post("/accounts/", {"name": "Nasty"}).text
    assert "only they can change that" in sign_up(theirs, "Nasty").text
    assert sign_up(theirs, given).status_code == 302


def test_an_account_that_is_renamed_signs_in_by_its_old_name_and_is_told(as_player):
    act(reported(account("Nasty"), as_player), "rename")
    assert "host has changed your name to Golfer" in sign_in(Client(), "nasty", follow=True).text
    assert sign_in(Client(), "nasty", "another password").status_code == 400


def test_a_blocked_player_cannot_come_back_as_someone_new(as_player):
    guest = new_guest("Nasty")
    theirs = as_player(guest)
    act(reported(guest, as_player), "block")
    assert [theirs.post("/m/", {"name": "Nasty"}).status_code, sign_up(theirs, "Nasty").status_code] == [409, 409]


def test_nobody_can_take_the_name_that_a_host_took_away(as_player):
    act(reported(account("Nasty"), as_player), "rename")
    assert "That name is taken" in sign_up(Client(), "Nasty").text


def test_a_password_that_was_waiting_for_its_hash_undoes_no_block(db):
    waiting = account("Nasty")
    steps.block(Player.objects.get(id=waiting.id))
    waiting.set_password("short chip shot")
    waiting.save()
    assert not Player.objects.get(id=waiting.id).is_active


def test_a_player_who_is_let_back_in_is_public_again_once_the_host_unticks_the_flag(as_player):
    host = reported(player := account("Ann"), as_player)
    act(host, "block")
    OpenForm(host, f"/admin/games/player/{player.id}/change/").save(is_active="on", is_flagged=[])
    assert not Player.objects.get(id=player.id).is_flagged


def test_one_visitors_reports_of_a_name_count_once_until_the_host_has_dealt_with_it(client, db):
    match, ann = seated([new_guest("Ann")])
    times = []
    for reporter in (client, client, client, Client(), None, client):
        if reporter:
            reporter.post(f"/m/{match.code}/report/", {"player": ann.id})
        else:
            Report.objects.all().delete()
        times += Report.objects.values_list("times", flat=True)
    assert times == [1, 1, 1, 2, 1]
