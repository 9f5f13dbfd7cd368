"""The daily deal."""

from datetime import UTC, datetime
from zoneinfo import ZoneInfo

import pytest
from django.test import Client

from games import clock
from games.features.accounts.services import bring_games
from games.features.daily.queries import streak
from games.matches.changes import catch_up
from games.matches.tables import read_table
from games.models import Day, Match, Rating
from games.players.guests import new_guest
from tests.support.matches import account, at_once, finish_the_daily, play_the_daily, stop
from tests.support.visitor import PASSWORD

LOS_ANGELES, SYDNEY = "America/Los_Angeles", "Australia/Sydney"


@pytest.mark.django_db(transaction=True)
def test_a_day_has_one_winnable_deal_and_a_player_one_attempt_however_many_ask_at_once():
    ann, bob = new_guest("Ann"), new_guest("Bob")
    matches = at_once(*[lambda player=player: play_the_daily(player) for player in (ann, ann, bob, bob)])
    assert (len(set(matches)), Match.objects.count(), Day.objects.get().contest.deals.get().best <= 0) == (2, 2, True)
    assert {read_table(match.id).hole.deal_number for match in matches} == {Day.objects.get().contest.deals.get().deal}


def test_until_the_day_ends_only_those_who_have_finished_see_its_cards_and_nobody_its_number(time, as_player):
    ann, halfway, done = account("Ann"), new_guest("Bob"), new_guest("Cy")
    match = finish_the_daily(ann, best=True)
    play_the_daily(halfway)
    finish_the_daily(done)
    challenge = as_player(ann).post(f"/m/{match.code}/challenge/").url
    day = Day.objects.get()
    paths = [f"/m/{match.code}/{page}" for page in ("", "result/", "summary/", "replay/", "review/")]

    for client in (Client(), as_player(halfway)):
        assert {client.get(path).status_code for path in paths} == {403}
        assert client.post(f"{challenge}accept/", {"name": "Eve"}).status_code == 409
        assert match.code not in client.get("/watch/").text
    for client in (as_player(ann), as_player(done)):
        pages = [client.get(path) for path in (*paths, "/daily/", f"/daily/{day.date}/", "/players/ann/", challenge)]
        assert {page.status_code for page in pages} == {200}
        assert not any(day.contest.deals.get().deal in page.text for page in pages)
        refused = client.get(f"/m/{match.code}/replay/?best"), client.post(f"/m/{match.code}/retry/")
        assert [page.status_code for page in (*refused, client.post(f"/daily/{day.date}/practise/"))] == [404, 409, 404]

    time.now = day.ends_at
    assert day.contest.deals.get().deal in Client().get(f"/m/{match.code}/result/").text
    as_player(done).post(f"/daily/{day.date}/practise/")
    assert read_table(Match.objects.latest("id").id).hole.deal_number == day.contest.deals.get().deal


def test_ranks_go_by_score_alone_and_the_table_lists_only_accounts(time, as_player):
    finish_the_daily(new_guest("Gus"), best=True)
    for name in ("Ann", "Bob"):
        finish_the_daily(bob := account(name))
        time.skip(5)
    page = as_player(bob).get("/daily/").text
    assert "2nd <small>of 3" in page
    assert (page.count("<td>2</td>"), "Gus" in page, "on trust" in page) == (2, False, True)
    assert not Rating.objects.exists()


def test_a_daily_begun_before_midnight_counts_for_that_day_and_keeps_the_streak(time):
    ann = new_guest("Ann")
    finish_the_daily(ann)
    time.now = (clock.day_of(time.now, UTC) + 2) * clock.DAY_MS - 60_000
    match = play_the_daily(ann)
    time.skip(120)
    assert streak(ann, UTC) == 1
    stop(match, ann)
    assert (match.contest.day.number, streak(ann, UTC)) == (clock.day_of(time.now, UTC) - 1, 2)
    finish_the_daily(ann)
    assert streak(ann, UTC) == 3
    time.skip(48 * 3600)
    assert streak(ann, UTC) == 0


@pytest.mark.parametrize("account_has_played", [True, False])
def test_signing_in_never_gives_a_second_attempt(account_has_played):
    ann, guest = account("Ann"), new_guest("Guest")
    first = finish_the_daily(ann) if account_has_played else None
    second = finish_the_daily(guest, best=True)
    bring_games(guest, ann)
    assert play_the_daily(ann) == ann.entries.get().match == (first or second)


def test_midnight_gives_nothing_away_to_one_who_is_still_playing(time, as_player):
    other, ann = finish_the_daily(new_guest("Bob")), new_guest("Ann")
    match = play_the_daily(ann)
    day, client = Day.objects.get(), as_player(ann)
    time.now = day.ends_at
    assert day.contest.deals.get().deal not in client.get(day.get_absolute_url()).text
    assert client.post(f"/daily/{day.date}/practise/").status_code == 409
    assert client.get(f"/m/{other.code}/replay/").status_code == 403
    stop(match, ann)
    assert day.contest.deals.get().deal in client.get(day.get_absolute_url()).text


def at(time, zone, day, hour):
    """In February 2027, which begins on a Monday."""
    time.now = round(datetime(2027, 2, day, hour, tzinfo=ZoneInfo(zone)).timestamp() * 1000)


def in_zone(client, zone):
    client.cookies["zone"] = zone
    return client


def play_on_the_page(client, player):
    client.post("/daily/play/")
    stop(Match.objects.latest("id"), player)


def test_the_day_is_the_players_own(time, as_player):
    ann = new_guest("Ann")
    client = in_zone(as_player(ann), LOS_ANGELES)
    for day, hour in ((1, 15), (2, 18), (3, 9)):
        at(time, LOS_ANGELES, day, hour)
        play_on_the_page(client, ann)
    page = client.get("/daily/").text
    assert "Golf daily 2027-02-03" in page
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


def test_a_deal_stays_sealed_until_its_day_has_ended_everywhere(time):
    at(time, "UTC", 1, 12)
    match, deal = finish_the_daily(new_guest("Ann")), Day.objects.get().contest.deals.get().deal
    stranger = in_zone(Client(), SYDNEY)
    at(time, "Etc/GMT+12", 2, 0)
    time.skip(-0.001)
    assert stranger.get(f"/m/{match.code}/replay/").status_code == 403
    assert deal not in stranger.get("/daily/2027-02-01/").text
    assert stranger.post("/daily/2027-02-01/practise/", {"name": "Eve"}).status_code == 404
    time.skip(0.001)
    assert deal in stranger.get("/daily/2027-02-01/").text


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


def test_a_past_day_shows_the_streak_of_that_day(time, as_player):
    ann = new_guest("Ann")
    for day in (1, 2, 3):
        at(time, "UTC", day, 12)
        finish_the_daily(ann)
    page = as_player(ann).get("/daily/2027-02-02/").text
    assert "<dd>2 <small>days running" in page
    assert "· 2 days running" in page


def test_a_guests_second_attempt_leaves_the_table_and_they_are_told_why(as_player):
    finish_the_daily(account("Ann"))
    second = finish_the_daily(guest := new_guest("Guest"), best=True)
    client = as_player(guest)
    profile = client.post("/accounts/login/", {"username": "Ann", "password": PASSWORD}, follow=True).text
    assert "the account’s is the one that counts" in profile
    assert second.code in profile
    assert "over 1 hand<" in profile
    assert "1st <small>of 1" in client.get("/daily/").text


def test_an_attempt_that_expired_says_so_and_promises_no_rank(time, as_player):
    match = play_the_daily(ann := new_guest("Ann"))
    time.skip(24 * 3600)
    catch_up(match.id)
    client = as_player(ann)
    assert "your rank" not in client.get(f"/m/{match.code}/").text
    assert "Your attempt expired" in client.get(Day.objects.get().get_absolute_url()).text


def test_yesterdays_unfinished_attempt_is_mentioned_today(time, as_player):
    at(time, "UTC", 1, 23)
    match = play_the_daily(ann := new_guest("Ann"))
    time.skip(3700)
    page = as_player(ann).get("/daily/").text
    assert "You have not finished the deal of 1 February" in page
    assert match.code in page
