import re

import pytest
from django.test import Client

from games import clock
from games.matches.changes import catch_up
from games.matches.help import take_help
from games.matches.tables import read_table
from games.models import Challenge, Entry
from games.players.guests import new_guest
from tests.support.deals import CLEAR, RUN
from tests.support.matches import arrive, begin, finish_the_daily, move, racing, stop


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
    arrive(entry.match)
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
    take_help(match.id, ann.id, 1) if help_taken == "hint" else move(match, ann, "du")
    stop(match, ann)
    assert as_player(ann).post(f"/m/{match.code}/challenge/").status_code == 409
    assert Client().post(f"/m/{match.code}/challenge/").status_code == 409


def test_nobody_takes_a_challenge_on_a_deal_that_they_have_played_elsewhere(time, as_player):
    _, link, _ = sent_challenge(time, as_player)
    _, bob = racing(time, ["Bob"])
    assert "played this deal already" in as_player(bob).post(f"{link}accept/").text


def take_up(time, client, link, name, line, seconds=5):
    client.post(f"{link}accept/", {"name": name})
    entry = Entry.objects.latest("id")
    time.now = arrive(entry.match).hole.starts_at + seconds * 1000
    move(entry.match, entry.player, line)
    stop(entry.match, entry.player)


def table_of(page):
    """Each row's place, name, score and time."""
    cells = r'<td>(\w+)</td>.*?<bdi[^>]*>(.*?)</bdi>.*?"number">(.*?)</td>.*?"number">(.*?)</td>'
    return re.findall(cells, page, re.DOTALL)


def test_an_attempt_does_not_begin_until_its_player_is_there(client, time, as_player):
    _, link, _ = sent_challenge(time, as_player)
    client.post(f"{link}accept/", {"name": "Bob"})
    time.skip(3600)
    assert not catch_up(Entry.objects.get().match_id).has_begun


def test_the_table_has_places_and_times(time, as_player):
    match, ann = racing(time, ["Ann"], seconds=300)
    time.skip(10)
    move(match, ann, RUN)
    stop(match, ann)
    link = as_player(ann).post(f"/m/{match.code}/challenge/").url
    take_up(time, Client(), link, "Bob", "2")
    take_up(time, Client(), link, "Cy", RUN)
    assert table_of(Client().get(link).text) == [
        ("1st", "Cy", "27", "0:05.0"),
        ("2nd", "Ann", "27", "0:10.0"),
        ("3rd", "Bob", "34", "0:05.0"),
    ]


@pytest.mark.parametrize("path", ["/", "/me/"])
def test_the_sender_finds_a_challenge_again_with_who_won(client, time, as_player, path):
    sender, link, _ = sent_challenge(time, as_player)
    take_up(time, client, link, "Bob", RUN)
    sender.get(link)
    page = sender.get(path).text
    assert f'href="{link}"' in page
    assert "You are unbeaten" in page


def test_only_the_first_hole_of_a_round_is_called_chosen(time, as_player):
    match, ann = racing(time, ["Ann"], holes=3)
    stop(match, ann)
    begin(time, match, [ann])
    stop(match, ann, hole=2)
    sender = as_player(ann)
    pages = [sender.post(f"/m/{match.code}/challenge/", {"hole": hole}, follow=True).text for hole in (1, 2)]
    assert ["you chose" in page for page in pages] == [True, False]


def sent_daily(as_player):
    ann = new_guest("Ann")
    match = finish_the_daily(ann)
    return as_player(ann), as_player(ann).post(f"/m/{match.code}/challenge/").url


def test_a_friend_who_follows_a_daily_hands_main_button_is_compared_for_both(client, as_player):
    sender, link = sent_daily(as_player)
    form = re.search(r'action="([^"]+)".*?large" name="(\w+)" value="(\w+)"', client.get(link).text, re.DOTALL)
    path = client.post(form[1], {"name": "Bob", form[2]: form[3]}).url
    entry = Entry.objects.latest("id")
    move(entry.match, entry.player, read_table(entry.match_id).hole.best_line)

    assert "against your 35" in sender.get("/").text
    assert f'href="{link}"' in client.get(path).text
    for reader in (sender, client):
        assert [row[:2] for row in table_of(reader.get(link).text)] == [("1st", "Bob"), ("2nd", "Ann")]


def test_a_friend_who_had_played_the_daily_already_is_shown_to_the_sender_only_if_they_choose(as_player):
    sender, link = sent_daily(as_player)
    finish_the_daily(bob := new_guest("Bob"))
    assert "You scored 35 against their 35" in as_player(bob).get(link).text
    assert "Bob" not in sender.get(link).text
    as_player(bob).post(f"{link}reply/")
    assert [row[:2] for row in table_of(sender.get(link).text)] == [("1st", "Ann"), ("1st", "Bob")]


def test_a_friend_whose_day_has_passed_is_told_when_the_ghost_opens(client, time, as_player):
    _, link = sent_daily(as_player)
    time.now += clock.DAY_MS - time.now % clock.DAY_MS
    assert "race its ghost from 16 Jan 2027 at 12:00" in client.get(link).text
