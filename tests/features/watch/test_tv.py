"""There is always something on."""

import re

import pytest

from tests.support.deals import RUN
from tests.support.matches import account, arrive, move, racing, stop

pytestmark = pytest.mark.django_db


def what_is_on(client, after=""):
    page = client.get("/tv/", {"after": after})
    return page.context["tv"], re.search(r'id="tv" data-code="(\w+)"', page.text)[1]


def live(time, *arguments, **terms):
    match, *players = racing(time, *arguments, **terms)
    arrive(match)
    return match, *players


def finished(time, **terms):
    match, ann, bob = racing(time, **terms)
    move(match, ann, RUN)
    stop(match, ann, bob)
    time.skip(60)
    return match


def test_a_rated_race_goes_before_a_newer_one(time, client):
    rated, *_ = live(time, [account("Ann"), account("Bob")], rated=True, deal=None)
    live(time)
    assert what_is_on(client) == ("live", rated.code)


def test_a_private_race_is_never_on(time, client):
    finished(time, private=True)
    live(time, private=True)
    assert what_is_on(client)[0] == "bots"


def test_a_racer_is_not_shown_their_own_race(time, as_player):
    _, ann, _ = live(time)
    assert what_is_on(as_player(ann))[0] == "bots"


def test_with_none_live_the_days_races_come_in_turn_and_then_the_bots(time, client):
    older, newer = finished(time), finished(time)
    assert what_is_on(client) == ("replay", newer.code)
    assert what_is_on(client, after=newer.code) == ("replay", older.code)
    assert what_is_on(client, after=older.code)[0] == "bots"


def test_a_stand_in_gives_way_to_people_who_race(time, client):
    rerun = finished(time)
    assert client.get("/tv/ask/", {"on": rerun.code}).json() == {"elsewhere": False}
    match, *_ = live(time)
    assert client.get("/tv/ask/", {"on": rerun.code}).json() == {"elsewhere": True}
    assert client.get("/tv/ask/", {"on": match.code}).json() == {"elsewhere": False}


def test_a_spectators_result_leads_on(time, client):
    match = finished(time)
    assert f'href="/tv/?after={match.code}"' in client.get(f"/m/{match.code}/result/").text


@pytest.mark.parametrize("path", ["/", "/watch/"])
def test_a_list_shows_no_more_of_a_board_than_a_spectator_sees(time, client, path):
    match, ann, _ = live(time, blind=True)
    move(match, ann, RUN)
    page = client.get(path).text
    assert re.findall(r'data-line="(\w*)"', page) == [""]
    assert "Held back" in page


def test_a_race_that_everyone_has_left_is_left_too(time, client):
    match, *_ = racing(time, seconds=0)
    assert client.get("/tv/ask/", {"on": match.code}).json() == {"elsewhere": True}


def test_a_still_board_gives_way_to_people_who_are_playing(time, client):
    still, ann, _ = live(time, seconds=0)
    time.skip(60)
    assert what_is_on(client)[0] == "bots"
    playing, *_ = live(time)
    newer_but_still, *_ = live(time, seconds=0)
    time.skip(59)
    move(playing, playing.seats.first().player, "d")
    time.skip(1)
    assert client.get("/tv/ask/", {"on": still.code}).json() == {"elsewhere": True}
    assert what_is_on(client) == ("live", playing.code)
    assert [each.code for each in client.get("/watch/").context["live"]] == [
        playing.code,
        newer_but_still.code,
        still.code,
    ]
    move(still, ann, "d")
    assert client.get("/tv/ask/", {"on": still.code}).json() == {"elsewhere": False}
