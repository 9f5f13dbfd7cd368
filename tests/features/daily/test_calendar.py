"""The daily deal as a ritual: cards first, one sheet, the bots, and a calendar that can be caught up."""

from datetime import UTC

import pytest
from django.core.cache import caches

from games.core import clock
from games.features.daily.queries import field
from games.features.daily.queries.streaks import streak
from games.features.daily.services import catch_up_on
from games.lifecycle import steps
from games.matches.changes import catch_up
from games.matches.tables import read_table
from games.models import Day, Entry, Hand, Match, Player
from games.people.players.guests import new_guest
from tests.support.addresses import download
from tests.support.daily import at
from tests.support.forms import words_of
from tests.support.matches import account, finish_the_daily, move, play_the_daily, stop, work_for_bots
from tests.support.turns import new_club


def day_number(time, days_ago=0):
    return clock.day_of(time.now, UTC) - days_ago


def caught_up(time, player, days_ago, best=True):
    match = catch_up_on(player, day_number(time, days_ago))
    move(match, player, read_table(match.id).hole.best_line) if best else stop(match, player)
    return match


@pytest.mark.parametrize("fields", [{}, {"name": ""}])
def test_the_cards_come_with_no_name_asked_for(client, fields):
    assert 'name="name"' not in client.get("/daily/").text
    assert client.post("/daily/play/", fields).url == Entry.objects.get().match.get_absolute_url()
    assert 'name="name"' not in client.get("/daily/").text


def test_the_bots_play_each_day_marked_as_bots_and_outside_the_ranks(time, as_player):
    match = finish_the_daily(ann := account("Ann"))
    work_for_bots()
    for path in ("/daily/", f"/m/{match.code}/summary/"):
        page = words_of(as_player(ann).get(path))
        assert "1 day running 0 bots beaten 1st to play it" in page
        assert all(f"{name} bot" in page for name in ("Rookie", "Regular", "Pro"))
        assert "You 35 left" in page
        assert "Share" in page
    assert [row.player for row in as_player(ann).get("/daily/").context["leaders"]] == [ann]


def test_the_bots_hands_are_sealed_like_any_other_and_their_race_ends_by_itself(time, client, as_player):
    finish_the_daily(ann := new_guest("Ann"))
    play_the_daily(bob := new_guest("Bob"))
    work_for_bots()
    time.skip(600)
    race = Day.objects.get().bots_match
    assert catch_up(race.id).finished_at is not None
    viewers = (as_player(ann), as_player(bob), client)
    assert [each.get(f"/m/{race.code}/replay/").status_code for each in viewers] == [200, 403, 403]
    assert "Regular" not in words_of(as_player(bob).get("/daily/"))
    assert race.code not in client.get("/players/regular/").text + client.get("/watch/").text
    assert client.get("/players/pro/figures.json").json()["played"] == 0


def test_among_many_players_the_sheet_says_how_many_did_worse(time, as_player):
    for number in range(19):
        finish_the_daily(new_guest(f"Guest {number}"))
    finish_the_daily(ann := new_guest("Ann"), best=True)
    assert "95% did worse" in words_of(as_player(ann).get("/daily/"))


def test_only_a_crowds_scores_are_counted_less_often(time, monkeypatch, request):
    request.addfinalizer(caches["crowds"].clear)
    monkeypatch.setattr(field, "CROWD", 2)
    counted = []
    for name in ("Ann", "Bob", "Cy"):
        finish_the_daily(new_guest(name))
        counted.append(field.spread_of(Day.objects.get()).total())
    assert counted == [1, 2, 2]


def test_a_day_that_nobody_played_can_be_caught_up(time, client):
    at(time, "UTC", 10, 9)
    assert "Catch up on this day" in client.get("/daily/2027-02-09/").text
    assert not Day.objects.exists()
    paths = [client.post("/daily/2027-02-09/play/").url for _ in range(2)]
    assert paths == [Entry.objects.get(is_late=True).match.get_absolute_url()] * 2
    assert client.post("/daily/2027-02-01/practise/").status_code == 302


def test_a_day_that_was_caught_up_counts_on_the_calendar_and_in_no_rank_streak_or_week(time, as_player):
    at(time, "UTC", 2, 9)
    club, ann, bob = new_club([account("Ann"), account("Bob")])
    finish_the_daily(bob)
    at(time, "UTC", 3, 13)
    finish_the_daily(ann)
    match = caught_up(time, ann, days_ago=1)

    month = as_player(ann).get("/daily/").context["month"]
    assert [(leaf.is_missed, leaf.is_cleared) for leaf in month.leaves[:4]] == [(1, 0), (0, 1), (0, 0), (0, 0)]
    assert (month.played, streak(ann, UTC)) == (2, 1)
    bobs = as_player(bob).get("/daily/2027-02-02/").context
    assert (bobs["daily"]["rank"], bobs["daily"]["players"], len(bobs["leaders"])) == (1, 1, 1)
    week = as_player(ann).get(f"{club.get_absolute_url()}standings.json").json()["week"]
    assert {row["name"]: row["scores"][1] for row in week} == {"Ann": None, "Bob": 35}
    assert not Hand.objects.filter(seat__match=match, is_measured=True).exists()
    assert "in no rank or streak" in words_of(as_player(ann).get(f"/m/{match.code}/result/"))
    assert match.code in [each["code"] for each in download(as_player(ann))["matches"]]


def test_a_day_that_was_played_cannot_be_played_again(time, as_player):
    at(time, "UTC", 1, 9)
    match = finish_the_daily(ann := new_guest("Ann"))
    at(time, "UTC", 3, 9)
    assert as_player(ann).post("/daily/2027-02-01/play/").url == match.get_absolute_url()
    assert not Entry.objects.get().is_late


def test_a_day_whose_attempt_expired_can_be_caught_up(time):
    expired = play_the_daily(ann := new_guest("Ann"))
    time.now += clock.DAY_MS
    catch_up(expired.id)
    assert caught_up(time, ann, days_ago=1) == ann.entries.get(is_late=True, score__lte=0).match


def test_todays_date_is_no_catching_up(time, client):
    at(time, "UTC", 10, 9)
    client.post("/daily/2027-02-10/play/")
    assert not Entry.objects.get().is_late


@pytest.mark.parametrize(
    ("day", "words"),
    [
        ("2027-02-11", "yet to come"),
        ("9999-12-31", "yet to come"),
        ("2025-12-31", "1 January 2026"),
        ("0001-01-01", "1 January 2026"),
        ("2027-02-30", "written like"),
    ],
)
def test_a_date_out_of_range_is_refused_and_makes_nothing(time, client, day, words):
    at(time, "UTC", 10, 9)
    for answer in (
        client.get(f"/daily/{day}/"),
        *(client.post(f"/daily/{day}/{way}/") for way in ("play", "practise")),
    ):
        assert (answer.status_code, words in answer.text) == (404, True)
    assert [model.objects.count() for model in (Day, Player, Match)] == [0, 0, 0]


def test_a_full_month_wins_a_trophy(time, client, as_player):
    at(time, "UTC", 28, 9)
    finish_the_daily(ann := account("Ann"))
    for days_ago in range(1, 27):
        caught_up(time, ann, days_ago, best=False)
    page = words_of(as_player(ann).get("/daily/"))
    assert "Catch up on 1 February 27 of 28 days" in page
    assert "February 2027" not in words_of(client.get("/players/ann/"))
    match = caught_up(time, ann, 27, best=False)
    assert "A full month! The trophy is yours." in words_of(as_player(ann).get(f"/m/{match.code}/result/"))
    assert "February 2027" in words_of(client.get("/players/ann/"))


@pytest.mark.parametrize("guest_was_in_time", [True, False])
def test_signing_in_keeps_the_day_that_was_played_in_time(time, guest_was_in_time):
    ann, guest = account("Ann"), new_guest("Guest")
    punctual, late = (guest, ann) if guest_was_in_time else (ann, guest)
    in_time = finish_the_daily(punctual)
    time.now += clock.DAY_MS
    caught_up(time, late, days_ago=1)
    steps.merge(guest, ann)
    assert (ann.entries.get().match, streak(ann, UTC)) == (in_time, 1)


def test_signing_in_keeps_a_day_that_was_caught_up_after_the_accounts_attempt_expired(time):
    expired = play_the_daily(ann := account("Ann"))
    time.now += clock.DAY_MS
    catch_up(expired.id)
    late = caught_up(time, guest := new_guest("Guest"), days_ago=1)
    steps.merge(guest, ann)
    assert ann.entries.get().match == late


def test_a_day_that_was_caught_up_answers_no_challenge(time, as_player):
    match = finish_the_daily(ann := new_guest("Ann"))
    link = as_player(ann).post(f"/m/{match.code}/challenge/").url
    time.now += 2 * clock.DAY_MS
    caught_up(time, bob := new_guest("Bob"), days_ago=2)
    as_player(bob).post(f"{link}reply/")
    assert "Bob" not in as_player(ann).get(link).text
    assert "You scored" not in as_player(bob).get(link).text


def test_deleting_a_player_takes_the_days_that_they_caught_up(time):
    caught_up(time, ann := new_guest("Ann"), days_ago=3)
    steps.delete(ann)
    assert list(Match.objects.all()) == [Day.objects.get().bots_match]
