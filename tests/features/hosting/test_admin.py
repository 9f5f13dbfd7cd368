"""What the host can do about a player."""

import re

import pytest
from django.core.management import CommandError, call_command
from django.test import Client

from games.models import Player
from tests.support.accounts import race_of_two_accounts, sign_in
from tests.support.matches import account
from tests.support.visitor import PASSWORD


def host_with_a_rude_player(as_player):
    host, rude = as_player(Player.objects.create_superuser("Host", PASSWORD)), account("Rude")
    theirs, path = as_player(rude), f"/admin/games/player/{rude.id}/change/"
    return host, theirs, path


def test_a_player_is_kept_out_of_the_admin(as_player):
    _, theirs, path = host_with_a_rude_player(as_player)
    assert theirs.get(path).status_code == 302


def test_the_host_finds_a_player(as_player):
    host, _, path = host_with_a_rude_player(as_player)
    assert path in host.get("/admin/games/player/?q=rud").text


def test_the_host_cannot_give_a_name_that_passes_for_anothers(as_player):
    host, _, path = host_with_a_rude_player(as_player)
    assert "looks too much like" in host.post(path, {"name": "H0st", "is_active": "on"}).text


def test_the_host_renames_a_player(as_player):
    host, theirs, path = host_with_a_rude_player(as_player)
    host.post(path, {"name": "Polite", "is_active": "on"})
    assert theirs.get("/players/polite/").status_code == 200


def test_the_host_blocks_a_player(as_player):
    host, theirs, path = host_with_a_rude_player(as_player)
    host.post(path, {"name": "Polite"})
    assert theirs.get("/accounts/").status_code == 302
    assert sign_in(Client(), "Polite").status_code == 400


def test_a_blocked_player_is_told_so(time, as_player):
    match, ann = race_of_two_accounts(time)
    client = as_player(ann)
    Player.objects.filter(id=ann.id).update(is_active=False)
    assert "has blocked you" in client.get(f"/m/{match.code}/").text


def test_a_blocked_players_name_is_no_link(client, time):
    match, ann = race_of_two_accounts(time)
    Player.objects.filter(id=ann.id).update(is_active=False)
    assert re.findall(r'href="(/players/\w+/)"', client.get(f"/m/{match.code}/").text) == ["/players/bob/"]


@pytest.mark.parametrize("kept", ["is_active", "is_staff"])
def test_the_only_host_cannot_lock_themselves_out(as_player, kept):
    host = Player.objects.create_superuser("Host", PASSWORD)
    page = as_player(host).post(f"/admin/games/player/{host.id}/change/", {"name": "Host", kept: "on"})
    assert "This is the only host" in page.text
    assert Player.objects.filter(is_staff=True, is_active=True).exists()


@pytest.mark.parametrize("name", ["Pro", "Arm", "a/b"])
def test_a_host_cannot_take_a_name_that_a_player_could_not(db, name):
    account("Arrn")
    with pytest.raises(CommandError):
        call_command("createsuperuser", username=name, interactive=False)
    assert not Player.objects.filter(is_staff=True).exists()
