"""What an admin does to a player reaches that player, and locks nobody else out."""

import pytest
from django.test import Client

from games.lifecycle import naming, steps
from games.models import Player, Report
from games.people.players.guests import new_guest
from tests.support.accounts import sign_in, sign_up
from tests.support.clubs import founded
from tests.support.held import Held
from tests.support.matches import account, racing
from tests.support.visitor import PASSWORD


@pytest.fixture
def admin(as_player):
    return as_player(Player.objects.create_superuser("Host", PASSWORD))


def rename(admin, player, name):
    form = {"name": name, "is_active": "on"}
    assert admin.post(f"/admin/games/player/{player.id}/change/", form).status_code == 302


def test_a_blocked_owners_club_passes_on(time, as_player):
    club, ann, bob = founded(time)
    steps.block(ann)
    assert as_player(bob).post(f"{club.get_absolute_url()}name/", {"name": "Ours"}).status_code == 302


def test_a_club_cannot_be_handed_to_a_blocked_member(time, as_player):
    club, ann, bob = founded(time)
    steps.block(bob)
    page = f"{club.get_absolute_url()}members/{bob.memberships.get().id}/"
    assert 'data-dialog="confirm-hand-over"' not in as_player(ann).get(page).text
    as_player(ann).post(f"{page}hand-over/")
    assert club.members.get(is_owner=True).player == ann


@pytest.mark.parametrize("enters_first", [True, False])
def test_a_blocked_organisers_tournament_can_be_started_by_its_first_entrant(time, as_player, enters_first):
    held = Held(time, ["Ann", "Bob"] if enters_first else [])
    steps.block(held.organiser)
    if not enters_first:
        held.enter(new_guest("Ann"))
    assert as_player(held.players["Ann"]).post(f"{held.link}start/").status_code == 302
    assert Client().get(f"{held.link}standings.json").json()["hole"] == 1


def test_an_organiser_with_no_heir_has_the_club_back_when_the_block_is_lifted(time, as_player):
    held = Held(time, [])
    steps.block(held.organiser)
    steps.unblock(held.organiser)
    assert "Show the big screen" in as_player(held.organiser).get(held.link).text


@pytest.mark.parametrize("is_reported_first", [True, False])
def test_a_report_follows_a_guest_who_signs_in(time, as_player, admin, is_reported_first):
    match, guest, ann = racing(time, ["Nasty", account("Ann")])
    phone, laptop = as_player(guest), as_player(guest)
    acts = [lambda: Client().post(f"/m/{match.code}/report/", {"player": guest.id}), lambda: sign_in(phone, "Ann")]
    for act in acts if is_reported_first else reversed(acts):
        act()
    assert list(Report.objects.values_list("player", "name")) == [(ann.id, "Nasty")]
    admin.post("/admin/games/report/", {"action": "block", "_selected_action": [Report.objects.get().id]})
    assert [device.post("/m/", {"name": "New"}).status_code for device in (phone, laptop)] == [409, 409]
    assert "Nasty" not in Client().get("/watch/").text


def test_every_name_that_an_account_has_had_signs_it_in_and_is_nobody_elses(admin):
    player = account("First")
    for name in ("Second", "Third"):
        rename(admin, player, name)
    assert [sign_in(Client(), name).status_code for name in ("first", "second", "third")] == [302] * 3
    assert "That name is taken" in sign_up(Client(), "Second").text


def test_a_former_name_buys_no_more_tries_at_a_password(client):
    naming.rename_as_admin(account("First"), "Second")
    assert [sign_in(client, name, "wrong").status_code for name in ("first", "second") * 4][-1] == 429


@pytest.mark.parametrize("given", ["Ann", "⛳"])
def test_a_guest_who_was_given_a_name_that_no_account_can_have_signs_up_under_another(as_player, admin, given):
    account("Ann")
    theirs = as_player(guest := new_guest("Nasty"))
    rename(admin, guest, given)
    assert sign_up(theirs, "Annie").status_code == 302
    assert "host has changed your name" not in theirs.get("/").text
    assert Player.objects.get(id=guest.id).name == "Annie"
