"""What a player does takes as many queries in many clubs as in a few, so it holds nobody's move up."""

import re

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from games.features.clubs.pages import viewing
from games.lifecycle import naming, steps
from games.lifecycle.memberships import RECOUNTED_AT_ONCE
from games.people.players.guests import new_guest
from games.play.clubs import admission
from tests.support.clubs import founded, next_race, recount_the_clubs
from tests.support.matches import account
from tests.support.visitor import PASSWORD

FEW = RECOUNTED_AT_ONCE + 1


def in_clubs(time, player, count, *others):
    """Have a player win the first race of so many clubs, each with a lobby open, which the others then join."""
    clubs = [founded(time, [player, "Bob"])[0] for _ in range(count)]
    for club in clubs:
        next_race(club)
        for other in others:
            admission.join_by_invitation(club, other)
    return clubs


def queries_of(action):
    with CaptureQueriesContext(connection) as queries:
        action()
    return len(queries)


CHANGES = {
    "renaming": lambda guest, _: naming.rename_oneself(guest, "Bob"),
    "a new face": lambda guest, _: naming.set_face(guest, 7),
    "signing up": lambda guest, other: naming.sign_up(guest, f"{other.name}a", PASSWORD),
    "signing in": steps.merge,
    "blocking": lambda guest, _: steps.block(guest),
    "unblocking": lambda guest, _: steps.unblock(guest),
    "deleting": lambda guest, _: steps.delete(guest),
}


@pytest.mark.parametrize(
    ("change", "is_in_them_too"), [*((each, False) for each in CHANGES), ("signing in", True)], ids=str
)
def test_a_change_to_a_player_takes_no_more_queries_in_more_clubs(time, change, is_in_them_too):
    def queries(count):
        guest, other = new_guest("Ann"), account(f"Cy{count}")
        in_clubs(time, guest, count, *[other] * is_in_them_too)
        time.skip(8 * 24 * 3600)  # A past week has then to be kept for each club.
        return queries_of(lambda: CHANGES[change](guest, other))

    assert queries(FEW) == queries(FEW + 3)


@pytest.mark.parametrize("path", ["/", "/clubs/", "/notifications/", "/daily/"])
def test_a_page_takes_no_more_queries_in_more_clubs(time, as_player, monkeypatch, path):
    monkeypatch.setattr(viewing, "CLUBS_ON_A_PAGE", 2)
    ann = new_guest("Ann")
    client = as_player(ann)

    def queries_in_more(count):
        in_clubs(time, ann, count)
        assert client.get(path).status_code == 200
        return queries_of(lambda: client.get(path))

    assert queries_in_more(10) == queries_in_more(3)


def test_each_club_is_on_one_page_of_friends(time, as_player, monkeypatch):
    monkeypatch.setattr(viewing, "CLUBS_ON_A_PAGE", 2)
    ann = new_guest("Ann")
    clubs, client = in_clubs(time, ann, 5), as_player(ann)
    read = [client.get("/clubs/", {"page": number}).text for number in (1, 2, 3)]
    assert re.findall(r'href="/clubs/(\w+)/"', "".join(read)) == [club.code for club in reversed(clubs)]
    assert ["More friends" in page for page in read] == [True, True, False]
    assert client.get("/clubs/", {"page": 4}).url == "/clubs/"
    assert client.get("/clubs/", {"page": "-1"}).status_code == 404


def test_every_club_that_a_guest_and_their_account_shared_ends_with_one_score_for_them(time, as_player):
    guest, cy = new_guest("Ann"), account("Cy")
    clubs = in_clubs(time, guest, FEW + 1, cy)
    steps.merge(guest, cy)
    recount_the_clubs()
    for club in clubs:
        lines = as_player(cy).get(club.get_absolute_url()).context["standings"]
        assert [(line.row.member.nametag.name, line.wins) for line in lines] == [("Cy", 1), ("Bob", 0)]
        assert dict(next_race(club).seats.values_list("player__name", "wins")) == {"Cy": 1, "Bob": 0}


def test_a_new_name_is_told_apart_in_each_club_that_has_it_already(time):
    ann = new_guest("Ann")
    clubs = [*in_clubs(time, ann, 2), founded(time, [ann, "Cy"])[0]]
    naming.rename_oneself(ann, "Bob")
    assert [club.members.get(player=ann).nametag.name for club in clubs] == ["Bob (2)", "Bob (2)", "Bob"]
