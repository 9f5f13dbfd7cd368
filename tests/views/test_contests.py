"""The daily deal and challenge links."""

import pytest
from django.test import Client

from games import clock
from games.models import Challenge, Day, Entry, Match, Rating
from games.queries.contests import streak
from games.queries.tables import read_table
from games.services import contests, practice
from games.services.players import bring_games, new_guest
from tests.support.deals import CLEAR, RUN
from tests.support.matches import account, at_once, move, racing, stop


def finish_the_daily(player, best=False):
    match = contests.play_the_daily(player)
    move(match, player, read_table(match.id).hole.best_line) if best else stop(match, player)
    return match


@pytest.mark.django_db(transaction=True)
def test_a_day_has_one_winnable_deal_and_a_player_one_attempt_however_many_ask_at_once():
    ann, bob = new_guest("Ann"), new_guest("Bob")
    matches = at_once(*[lambda player=player: contests.play_the_daily(player) for player in (ann, ann, bob, bob)])
    assert (len(set(matches)), Match.objects.count(), Day.objects.get().best <= 0) == (2, 2, True)
    assert {read_table(match.id).hole.deal_number for match in matches} == {Day.objects.get().deal}


def test_until_the_day_ends_only_those_who_have_finished_see_its_cards_and_nobody_its_number(time, as_player):
    ann, halfway, done = account("Ann"), new_guest("Bob"), new_guest("Cy")
    match = finish_the_daily(ann, best=True)
    contests.play_the_daily(halfway)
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
        assert not any(day.deal in page.text for page in pages)
        refused = client.get(f"/m/{match.code}/replay/?best"), client.post(f"/m/{match.code}/retry/")
        assert [page.status_code for page in (*refused, client.post(f"/daily/{day.date}/practise/"))] == [404, 409, 404]

    time.now = day.ends_at
    assert day.deal in Client().get(f"/m/{match.code}/result/").text
    as_player(done).post(f"/daily/{day.date}/practise/")
    assert read_table(Match.objects.latest("id").id).hole.deal_number == day.deal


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
    time.now = (clock.today() + 2) * clock.DAY_MS - 60_000
    match = contests.play_the_daily(ann)
    time.skip(120)
    assert streak(ann) == 1
    stop(match, ann)
    assert (match.entry.day_id, streak(ann)) == (clock.today() - 1, 2)
    finish_the_daily(ann)
    assert streak(ann) == 3
    time.skip(48 * 3600)
    assert streak(ann) == 0


@pytest.mark.parametrize("account_has_played", [True, False])
def test_signing_in_never_gives_a_second_attempt(account_has_played):
    ann, guest = account("Ann"), new_guest("Guest")
    first = finish_the_daily(ann) if account_has_played else None
    second = finish_the_daily(guest, best=True)
    bring_games(guest, ann)
    assert contests.play_the_daily(ann) == ann.seats.get().match == (first or second)


def sent_challenge(time, as_player):
    match, ann = racing(time, ["Ann"], seconds=0)
    for made in range(1, len(CLEAR) + 1):
        time.skip(2)
        move(match, ann, CLEAR[:made])
    return as_player(ann), as_player(ann).post(f"/m/{match.code}/challenge/").url, match


def test_a_challenge_spoils_nothing_has_one_attempt_and_its_sender_hears_of_it(client, time, as_player):
    sender, link, source = sent_challenge(time, as_player)
    page = client.get(link).text
    assert not any(spoiler in page for spoiler in (source.code, "Deal 19", CLEAR[:5], '"QD"'))
    assert client.get("/join/", {"code": f"http://elsewhere{link}".upper()}).url == link

    path = client.post(f"{link}accept/", {"name": "Bob"}).url
    entry = Entry.objects.get()
    time.skip(3 + 9)
    table = read_table(entry.match_id).at(time.now)
    assert (table.blind, table.rated, table.chosen, table.seats[1].hand.moves) == (True, False, False, CLEAR[:4])
    move(entry.match, entry.player, RUN)
    stop(entry.match, entry.player)

    assert client.post(f"{link}accept/").url == path
    assert "You have played this challenge" in client.get(link).text
    assert "scored 27 against your −4" in sender.get("/").text
    assert path in sender.get(link).text
    assert path not in Client().get(link).text
    assert "New results" not in sender.get("/").text


def test_an_expired_or_unknown_challenge_says_so_and_its_sender_cannot_take_it(client, time, as_player):
    sender, link, _ = sent_challenge(time, as_player)
    assert "played this deal already" in sender.post(f"{link}accept/").text
    time.now = Challenge.objects.get().expires_at
    assert "has expired" in client.get(link).text
    assert client.post(f"{link}accept/", {"name": "Bob"}).status_code == 409
    assert "No challenge has that code" in client.get("/c/222222222/").text


@pytest.mark.parametrize("help_taken", ["hint", "undo"])
def test_a_hand_with_help_cannot_be_sent(time, as_player, help_taken):
    match, ann = racing(time, ["Ann"])
    practice.take_help(match.id, ann.id, 1) if help_taken == "hint" else move(match, ann, "du")
    stop(match, ann)
    assert as_player(ann).post(f"/m/{match.code}/challenge/").status_code == 409
    assert Client().post(f"/m/{match.code}/challenge/").status_code == 409


def test_midnight_gives_nothing_away_to_one_who_is_still_playing(time, as_player):
    other, ann = finish_the_daily(new_guest("Bob")), new_guest("Ann")
    match = contests.play_the_daily(ann)
    day, client = Day.objects.get(), as_player(ann)
    time.now = day.ends_at
    assert day.deal not in client.get(day.get_absolute_url()).text
    assert client.post(f"/daily/{day.date}/practise/").status_code == 409
    assert client.get(f"/m/{other.code}/replay/").status_code == 403
    stop(match, ann)
    assert day.deal in client.get(day.get_absolute_url()).text


def test_nobody_takes_a_challenge_on_a_deal_that_they_have_played_elsewhere(time, as_player):
    _, link, _ = sent_challenge(time, as_player)
    _, bob = racing(time, ["Bob"])
    assert "played this deal already" in as_player(bob).post(f"{link}accept/").text
