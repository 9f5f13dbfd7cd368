"""What the home page's socket brings is what the page itself would show."""

import gzip

import pytest
from django.test import Client

from games.features.home.socket import home_lists, watch_lists
from games.lifecycle.naming import rename_oneself
from games.matches import presence
from games.matches.finding import latest_in
from games.people.players.guests import new_guest
from games.play.clubs import admission, managing
from tests.support.addresses import client_of
from tests.support.clubs import knocking
from tests.support.matches import arrive, racing, stop
from tests.support.turns import new_club, take_a_turn

pytestmark = pytest.mark.django_db


def html_of(lists):
    return gzip.decompress(lists.public).decode()


def test_everyone_is_sent_just_what_a_stranger_can_ask_for(time):
    done, ann, bob = racing(time)
    for player in (ann, bob):
        stop(done, player)
    live, *_ = racing(time, [ann, bob])
    arrive(live)
    sent = watch_lists("en", {None, ann.id})
    assert html_of(sent[ann.id]) == html_of(sent[None])
    assert html_of(sent[None]).strip() == Client().get("/watch/?part").text.strip()
    assert live.code in html_of(sent[None])
    assert html_of(home_lists("en", {None})[None]) in Client().get("/?part").text


def test_nobody_is_offered_a_race_with_themselves(time):
    ann, bob = new_guest("Ann"), new_guest("Bob")
    client_of(ann).post("/quick/")
    sent = home_lists("en", {None, ann.id, bob.id})
    assert [each for each in (None, ann.id, bob.id) if "Someone is waiting" in html_of(sent[each])] == [None, bob.id]


def test_a_players_own_revision_changes_with_all_that_their_rows_show(time):
    club, ann, bob = new_club()
    client, race = client_of(bob), latest_in(club)

    def seen():
        return client.get("/?part").text, home_lists("en", {bob.id})[bob.id].own_revision

    steps = [
        lambda: arrive(race, seats=1),
        lambda: presence.report(race.id, "tests", None),
        lambda: take_a_turn(time, club, ann),
        lambda: take_a_turn(time, club, bob),
        lambda: client.get(f"/m/{club.matches.latest('id').code}/result/", follow=True),
        lambda: rename_oneself(ann, "Annabel"),
        lambda: admission.join_by_invitation(club, new_guest("Cy")),
        lambda: managing.rename(club, ann, "Family"),
        lambda: knocking(club, "Di"),
        lambda: managing.leave(club, bob),
    ]
    before = seen()
    for number, step in enumerate(steps):
        assert seen() == before
        step()
        after = seen()
        assert (after[0] != before[0], after[1] != before[1]) == (True, True), number
        before = after
