"""A hand of the daily deal, sent as a challenge."""

import re

from games.core import clock
from games.matches.tables import read_table
from games.models import Entry
from games.people.players.guests import new_guest
from tests.support.challenges import table_of
from tests.support.matches import finish_the_daily, move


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
