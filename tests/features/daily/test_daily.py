"""The daily deal."""

import re
from datetime import UTC

import pytest

from games.core import clock
from games.core.rules.deal import Deal
from games.core.rules.rule import Rule
from games.core.solver.casual import ease
from games.core.solver.dealer import solved
from games.features.daily.queries.streaks import streak
from games.lifecycle import steps
from games.matches import deals
from games.matches.changes import catch_up
from games.matches.tables import read_table
from games.models import Day, Match, Rating
from games.people.players.guests import new_guest
from tests.support.daily import at
from tests.support.forms import words_of
from tests.support.matches import account, at_once, finish_the_daily, play_the_daily, stop
from tests.support.visitor import PASSWORD


def two_players_ask_twice_at_once():
    ann, bob = new_guest("Ann"), new_guest("Bob")
    return at_once(*[lambda player=player: play_the_daily(player) for player in (ann, ann, bob, bob)])


@pytest.mark.django_db(transaction=True)
def test_a_player_has_one_attempt_however_many_ask_at_once():
    matches = two_players_ask_twice_at_once()
    assert len(set(matches)) == 2
    assert Match.objects.count() == 3  # The bots have the third.


@pytest.mark.django_db(transaction=True)
def test_a_day_has_one_winnable_deal_however_many_ask_at_once():
    matches = two_players_ask_twice_at_once()
    assert Day.objects.get().contest.deals.get().best <= 0
    assert {read_table(match.id).hole.deal_number for match in matches} == {Day.objects.get().contest.deals.get().deal}


def table_as_the_last_of_three_sees_it(time, as_player):
    finish_the_daily(new_guest("Gus"), best=True)
    for name in ("Ann", "Bob"):
        finish_the_daily(bob := account(name))
        time.skip(5)
    return as_player(bob).get("/daily/").text


def test_ranks_go_by_score_alone(time, as_player):
    page = table_as_the_last_of_three_sees_it(time, as_player)
    assert re.search(r"2nd</b>\s+of 3 players", page)
    assert page.count('<b class="badge">2</b>') == 2


def test_the_table_lists_only_accounts(time, as_player):
    page = table_as_the_last_of_three_sees_it(time, as_player)
    assert "Gus" not in page


def test_the_table_says_that_it_moves_no_rating(time, as_player):
    page = table_as_the_last_of_three_sees_it(time, as_player)
    assert "just for fun, and moves no rating" in page


def test_the_daily_deal_is_not_rated(time, as_player):
    table_as_the_last_of_three_sees_it(time, as_player)
    assert not Rating.objects.exists()


def attempt_that_runs_past_midnight(time):
    ann = new_guest("Ann")
    finish_the_daily(ann)
    time.now = (clock.day_of(time.now, UTC) + 2) * clock.DAY_MS - 60_000
    match = play_the_daily(ann)
    time.skip(120)
    return match, ann


def test_a_daily_begun_before_midnight_counts_for_that_day(time):
    match, ann = attempt_that_runs_past_midnight(time)
    stop(match, ann)
    assert match.contest.day.number == clock.day_of(time.now, UTC) - 1


def test_a_daily_begun_before_midnight_keeps_the_streak(time):
    match, ann = attempt_that_runs_past_midnight(time)
    assert streak(ann, UTC) == 1
    stop(match, ann)
    assert streak(ann, UTC) == 2
    finish_the_daily(ann)
    assert streak(ann, UTC) == 3


def test_a_missed_day_ends_the_streak(time):
    match, ann = attempt_that_runs_past_midnight(time)
    stop(match, ann)
    finish_the_daily(ann)
    time.skip(48 * 3600)
    assert streak(ann, UTC) == 0


@pytest.mark.parametrize("account_has_played", [True, False])
def test_signing_in_never_gives_a_second_attempt(account_has_played):
    ann, guest = account("Ann"), new_guest("Guest")
    first = finish_the_daily(ann) if account_has_played else None
    second = finish_the_daily(guest, best=True)
    steps.merge(guest, ann)
    assert play_the_daily(ann) == ann.entries.get().match == (first or second)


def test_a_past_day_shows_the_streak_of_that_day(time, as_player):
    ann = new_guest("Ann")
    for day in (1, 2, 3):
        at(time, "UTC", day, 12)
        finish_the_daily(ann)
    page = as_player(ann).get("/daily/2027-02-02/").text
    assert re.search(r">2</b>\s+days running", page)
    assert "\n2 days running\n" in page


def sign_in_after_a_second_attempt(as_player):
    finish_the_daily(account("Ann"))
    second = finish_the_daily(guest := new_guest("Guest"), best=True)
    client = as_player(guest)
    profile = client.post("/accounts/login/", {"username": "Ann", "password": PASSWORD}, follow=True).text
    return client, profile, second


def test_a_guest_who_signs_in_is_told_which_attempt_counts(as_player):
    _, profile, _ = sign_in_after_a_second_attempt(as_player)
    assert "the account’s is the one that counts" in profile


def test_a_guests_second_attempt_stays_in_the_history_without_counting(as_player):
    _, profile, second = sign_in_after_a_second_attempt(as_player)
    assert second.code in profile
    assert "over 1 hand<" in profile


def test_a_guests_second_attempt_leaves_the_table(as_player):
    client, _, _ = sign_in_after_a_second_attempt(as_player)
    assert "1st to play it" in words_of(client.get("/daily/"))


def test_an_attempt_that_expired_promises_no_rank(time, as_player):
    match = play_the_daily(ann := new_guest("Ann"))
    time.skip(24 * 3600)
    catch_up(match.id)
    client = as_player(ann)
    assert "your rank" not in client.get(f"/m/{match.code}/").text


def test_an_attempt_that_expired_says_so(time, as_player):
    match = play_the_daily(ann := new_guest("Ann"))
    time.skip(24 * 3600)
    catch_up(match.id)
    client = as_player(ann)
    assert "Your attempt expired" in client.get(Day.objects.get().get_absolute_url()).text


def test_yesterdays_unfinished_attempt_is_mentioned_today(time, as_player):
    at(time, "UTC", 1, 23)
    match = play_the_daily(ann := new_guest("Ann"))
    time.skip(3700)
    page = as_player(ann).get("/daily/").text
    assert "You have not finished the deal of 1 February" in page
    assert match.code in page


def test_monday_gets_the_easiest_of_its_candidates_and_saturday_the_hardest(time, monkeypatch):
    candidates = [solved(number, Rule.STANDARD) for number in (1, 2, 167, 3, 7)]
    monkeypatch.setattr(deals, "secret", lambda *_: list(candidates))
    eases = {each.number: ease(Deal.numbered(each.number), Rule.STANDARD) for each in candidates}
    chosen = []
    for day in (1, 6):
        at(time, "UTC", day, 12)
        chosen.append(eases[int(play_the_daily(new_guest("Ann")).holes.get().deal)])
    assert chosen == [max(eases.values()), min(eases.values())]
    assert chosen[0] > chosen[1]
    assert {day.quality for day in Day.objects.all()} == {"friendly"}
