"""A club's own pages, and what its members can do there."""

import re

import pytest

from games.features.clubs.pages import viewing
from games.lifecycle import steps
from games.models import Knock
from games.people.members import membership
from games.play.clubs import admission
from tests.support.addresses import download
from tests.support.clubs import by_name, founded, next_race, race_again
from tests.support.matches import account

pytestmark = pytest.mark.django_db


def page_of(club, player):
    return f"{club.get_absolute_url()}members/{membership.find(club, player.id).id}/"


def test_only_members_see_a_clubs_pages(time, client, as_player):
    club, ann, _ = founded(time)
    for path in (*(club.get_absolute_url() + each for each in ("", "members/", "races/")), page_of(club, ann)):
        assert as_player(ann).get(path).status_code == 200
        assert as_player(account(f"Eve {len(path)}")).get(path).status_code == 404
        assert client.get(path).status_code == 404


def test_every_race_is_listed_once_with_its_replay(time, as_player, monkeypatch):
    monkeypatch.setattr(viewing, "RACES_ON_A_PAGE", 2)
    club, ann, bob = founded(time)
    codes = [club.code, *(race_again(time, club, [ann, bob], {}).code for _ in range(4))]
    listed, query = [], [""]
    while query:
        page = as_player(ann).get(f"{club.get_absolute_url()}races/{query[0]}").text
        listed += re.findall(r'/m/(\w+)/replay/">Replay', page)
        query = re.findall(r'href="(\?before=\d+)', page)
    assert listed == codes[::-1]


def test_a_clubs_name_stays_text(time, as_player):
    club, ann, bob = founded(time)
    as_player(ann).post(f"{club.get_absolute_url()}name/", {"name": "  <b>Thursday</b> "})
    time.skip(3600)
    for path in ("/", club.link, club.get_absolute_url()):
        page = as_player(bob).get(path, follow=True).text
        assert "&lt;b&gt;Thursday&lt;/b&gt;" in page
        assert "<b>Thursday" not in page


def test_a_name_that_is_too_long_is_refused_with_its_limit(time, as_player):
    club, ann, _ = founded(time)
    answer = as_player(ann).post(f"{club.get_absolute_url()}name/", {"name": "x" * 41})
    assert answer.status_code == 400
    assert "40 characters at most" in answer.text


@pytest.mark.parametrize("action", ["remove", "hand-over"])
def test_only_the_owner_manages_members(time, as_player, action):
    club, _, bob, cy = founded(time, ["Ann", "Bob", "Cy"])
    assert "Only the club’s owner" in as_player(bob).post(f"{page_of(club, cy)}{action}/").text


def bob_is_removed(time, as_player):
    club, ann, bob = founded(time, private=True)
    match = next_race(club)
    as_player(ann).post(f"{page_of(club, bob)}remove/")
    return club, match, bob


def test_one_who_is_removed_loses_the_page_and_their_seat(time, as_player):
    club, match, bob = bob_is_removed(time, as_player)
    assert as_player(bob).get(club.get_absolute_url()).status_code == 404
    assert list(by_name(match, "number")) == ["Ann"]


def test_one_who_is_removed_must_knock(time, as_player):
    _, match, bob = bob_is_removed(time, as_player)
    admission.join(match.id, bob)
    assert Knock.objects.get().player == bob


def test_signing_in_does_not_undo_a_removal(time, as_player):
    _, match, bob = bob_is_removed(time, as_player)
    steps.merge(bob, robert := account("Robert"))
    admission.join(match.id, robert)
    assert Knock.objects.get().player == robert


def test_the_owner_hands_the_club_over(time, as_player):
    club, ann, bob = founded(time)
    as_player(ann).post(f"{page_of(club, bob)}hand-over/")
    assert club.members.get(is_owner=True).player == bob


def test_the_club_of_an_owner_who_leaves_passes_on(time, as_player):
    club, ann, bob = founded(time)
    as_player(ann).post(f"{club.get_absolute_url()}leave/")
    assert club.members.get(is_owner=True).player == bob
    assert "To the table" not in as_player(ann).get("/").text


def test_one_who_leaves_and_comes_back_has_their_score(time, as_player):
    club, ann, _ = founded(time, private=True)
    as_player(ann).post(f"{club.get_absolute_url()}leave/")
    as_player(ann).post(f"{club.link}join/")
    assert by_name(next_race(club), "wins") == {"Ann": 1, "Bob": 0}


def test_a_guest_who_signs_in_brings_their_place(time):
    club, ann, _ = founded(time)
    steps.merge(ann, account("Annie"))
    assert by_name(next_race(club), "wins") == {"Annie": 1, "Bob": 0}


def test_a_guest_and_an_account_that_both_raced_become_one_member(time, as_player):
    club, ann, bob = founded(time, [account("Ann"), "Bob"], private=True)
    match = next_race(club)
    as_player(ann).post(f"{club.get_absolute_url()}leave/")
    guest = founded(time, ["Annie", "Cy"])[1]
    admission.join(match.id, guest)
    race_again(time, club, [guest, bob], {guest: 1})
    steps.merge(guest, ann)
    assert by_name(next_race(club), "wins") == {"Ann": 2, "Bob": 0}


def test_a_deleted_owner_leaves_the_club_to_the_others(time, as_player):
    club, ann, bob = founded(time)
    next_race(club)
    steps.delete(ann)
    page = as_player(bob).get(club.get_absolute_url()).text
    assert "Ann" not in page
    assert "Deleted player" in page
    assert club.members.get(is_owner=True).player == bob


def test_a_club_loses_its_name_with_its_last_member(time, as_player):
    club, ann, bob = founded(time)
    as_player(ann).post(f"{club.get_absolute_url()}name/", {"name": "The Smiths"})
    for player in (ann, bob):
        steps.delete(player)
    club.refresh_from_db()
    assert club.name == ""


def test_the_download_has_ones_clubs(time, as_player):
    club, ann, _ = founded(time)
    found = download(as_player(ann))
    rivals = [{"name": "Bob", "ahead": 1, "level": 0, "behind": 0}]
    expected = {"code": club.code, "name": "", "owner": True, "races": 1, "wins": 1, "best_streak": 1, "rivals": rivals}
    assert found["clubs"] == [expected]
    assert found["matches"][0]["club"] == club.code


def test_one_who_is_removed_cannot_watch_a_private_race(time, as_player):
    _, match, bob = bob_is_removed(time, as_player)
    assert as_player(bob).get(match.get_absolute_url()).status_code == 403


def test_a_club_that_everyone_has_left_takes_one_of_them_back(time, as_player):
    club, ann, bob = founded(time)
    for player in (ann, bob):
        as_player(player).post(f"{club.get_absolute_url()}leave/")
    as_player(bob).post(f"{club.link}join/")
    assert club.members.get(is_owner=True).player == bob
