"""The day is the player's own."""

from zoneinfo import ZoneInfo

import pytest
from django.test import Client

from games.features.daily.queries.streaks import streak
from games.people.players.guests import new_guest
from tests.support.daily import AUCKLAND, LOS_ANGELES, SYDNEY, at, in_zone, play_on_the_page
from tests.support.matches import finish_the_daily


def test_the_day_is_the_players_own(time, as_player):
    ann = new_guest("Ann")
    client = in_zone(as_player(ann), LOS_ANGELES)
    for day, hour in ((1, 15), (2, 18), (3, 9)):
        at(time, LOS_ANGELES, day, hour)
        play_on_the_page(client, ann)
    page = client.get("/daily/").text
    assert "Golf daily #399:" in page
    assert "3 days running" in page
    assert "The next is in 15&nbsp;h 0&nbsp;min" in page


def test_a_date_is_shown_in_the_visitors_zone(time, as_player):
    at(time, LOS_ANGELES, 1, 18)
    finish_the_daily(ann := new_guest("Ann"))
    assert "1 Feb 2027" in in_zone(as_player(ann), LOS_ANGELES).get("/me/").text
    assert "2 Feb 2027" in as_player(ann).get("/me/").text


@pytest.mark.parametrize("zone", ["Mars/Olympus", "../../etc/passwd", "America", "x" * 3000])
def test_an_unknown_zone_is_taken_for_utc(client, time, zone):
    at(time, "UTC", 1, 20)
    assert "The next is in 4&nbsp;h 0&nbsp;min" in in_zone(client, zone).get("/daily/").text


def test_tomorrows_table_is_not_shown_because_it_has_begun_elsewhere(time, as_player):
    at(time, SYDNEY, 2, 8)
    play_on_the_page(in_zone(as_player(ann := new_guest("Ann")), SYDNEY), ann)
    assert in_zone(Client(), LOS_ANGELES).get("/daily/2027-02-02/").status_code == 404


@pytest.mark.parametrize(("zone", "hour", "next_day"), [(SYDNEY, 8, 4), (LOS_ANGELES, 18, 5)])
def test_a_streak_that_was_made_by_utc_days_carries_over(time, as_player, zone, hour, next_day):
    ann = new_guest("Ann")
    for day in (1, 2, 3):
        at(time, zone, day, hour)
        finish_the_daily(ann)
    assert streak(ann, ZoneInfo(zone)) == 3
    at(time, zone, next_day, hour)
    play_on_the_page(in_zone(as_player(ann), zone), ann)
    assert streak(ann, ZoneInfo(zone)) == 4


def test_a_streak_goes_on_across_the_date_line_and_back(time, as_player):
    ann, streaks = new_guest("Ann"), []
    for zone, day in ((LOS_ANGELES, 10), (LOS_ANGELES, 11), (AUCKLAND, 13), (AUCKLAND, 14), (LOS_ANGELES, 15)):
        at(time, zone, day, 9)
        play_on_the_page(in_zone(as_player(ann), zone), ann)
        streaks.append(streak(ann, ZoneInfo(zone)))
    assert streaks == [1, 2, 3, 4, 5]


def test_a_day_that_was_missed_by_both_calendars_ends_the_streak(time, as_player):
    ann = new_guest("Ann")
    for zone, day in ((LOS_ANGELES, 10), (AUCKLAND, 13)):
        at(time, zone, day, 9)
        play_on_the_page(in_zone(as_player(ann), zone), ann)
    assert streak(ann, ZoneInfo(AUCKLAND)) == 1
