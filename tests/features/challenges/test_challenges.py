import pytest
from django.test import Client

from games.matches.changes import catch_up
from games.matches.moves import take_help
from games.matches.tables import read_table
from games.models import Challenge, Entry
from tests.support.challenges import table_of
from tests.support.deals import CLEAR, RUN
from tests.support.forms import words_of
from tests.support.matches import arrive, begin, move, racing, stop


def sent_challenge(time, as_player):
    match, ann = racing(time, ["Ann"], seconds=0)
    for made in range(1, len(CLEAR) + 1):
        time.skip(2)
        move(match, ann, CLEAR[:made])
    return as_player(ann), as_player(ann).post(f"/m/{match.code}/challenge/").url, match


def test_a_challenge_spoils_nothing(client, time, as_player):
    _, link, source = sent_challenge(time, as_player)
    page = client.get(link).text
    assert not any(spoiler in page for spoiler in (source.code, "Deal 19", CLEAR[:5], '"QD"'))


def test_a_pasted_link_leads_to_the_challenge(client, time, as_player):
    _, link, _ = sent_challenge(time, as_player)
    assert client.get("/join/", {"code": f"http://elsewhere{link}".upper()}).url == link


def accept(client, link):
    path = client.post(f"{link}accept/", {"name": "Bob"}).url
    entry = Entry.objects.get()
    arrive(entry.match)
    return path, entry


def test_a_challenge_is_an_unrated_blind_race_against_the_senders_ghost(client, time, as_player):
    _, link, _ = sent_challenge(time, as_player)
    _, entry = accept(client, link)
    time.skip(3 + 9)
    table = read_table(entry.match_id).at(time.now)
    assert table.blind is True
    assert table.rated is False
    assert table.chosen is False
    assert table.seats[1].hand.moves == CLEAR[:4]


def played_challenge(client, time, as_player):
    sender, link, _ = sent_challenge(time, as_player)
    path, entry = accept(client, link)
    time.skip(3 + 9)
    move(entry.match, entry.player, RUN)
    stop(entry.match, entry.player)
    return sender, link, path


def test_a_challenge_has_one_attempt(client, time, as_player):
    _, link, path = played_challenge(client, time, as_player)
    assert client.post(f"{link}accept/").url == path
    page = client.get(link).text
    assert "Your result" in page
    assert f"{link}accept/" not in page


def test_the_sender_hears_of_a_result_until_they_have_seen_it(client, time, as_player):
    sender, link, _ = played_challenge(client, time, as_player)
    assert "scored 27 against your −4" in sender.get("/").text
    sender.get(link)
    assert "New results" not in sender.get("/").text


def test_an_attempt_is_linked_for_the_sender_but_not_for_a_stranger(client, time, as_player):
    sender, link, path = played_challenge(client, time, as_player)
    assert path in sender.get(link).text
    assert path not in Client().get(link).text


def test_the_sender_cannot_take_their_own_challenge(time, as_player):
    sender, link, _ = sent_challenge(time, as_player)
    assert "played this deal already" in sender.post(f"{link}accept/").text


def test_an_expired_challenge_says_so(client, time, as_player):
    _, link, _ = sent_challenge(time, as_player)
    time.now = Challenge.objects.get().expires_at
    assert "has expired" in client.get(link).text


def test_an_expired_challenge_cannot_be_accepted(client, time, as_player):
    _, link, _ = sent_challenge(time, as_player)
    time.now = Challenge.objects.get().expires_at
    assert client.post(f"{link}accept/", {"name": "Bob"}).status_code == 409


def test_an_unknown_challenge_says_so(client):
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


def test_an_attempt_does_not_begin_until_its_player_is_there(client, time, as_player):
    _, link, _ = sent_challenge(time, as_player)
    client.post(f"{link}accept/", {"name": "Bob"})
    time.skip(3600)
    assert not catch_up(Entry.objects.get().match_id).has_begun


def test_the_table_ranks_by_score_then_by_time(time, as_player):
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


@pytest.mark.parametrize(
    ("line", "seconds", "verdict"),
    [
        ("2", 10, "Ann wins this one"),
        (RUN, 10, "You beat Ann!"),
        (RUN, 2, "Ann wins this one"),
        (RUN, 5, "A dead heat"),
    ],
)
def test_one_who_has_tried_is_told_who_won_and_whether_time_decided_it(client, time, as_player, line, seconds, verdict):
    match, ann = racing(time, ["Ann"], seconds=300)
    time.skip(seconds)
    move(match, ann, RUN)
    stop(match, ann)
    link = as_player(ann).post(f"/m/{match.code}/challenge/").url
    take_up(time, client, link, "Bob", line)
    page = words_of(client.get(link))
    assert verdict in page
    assert ("the quicker wins" in page) == (line == RUN and verdict != "A dead heat")


@pytest.mark.parametrize("path", ["/clubs/", "/me/"])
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


def test_a_hand_that_is_sent_on_from_a_challenge_is_not_taken_for_a_daily_hand(time, as_player):
    _, link, _ = sent_challenge(time, as_player)
    bob, cy = Client(), Client()
    take_up(time, bob, link, "Bob", RUN)
    sent_on = bob.post(f"/m/{Entry.objects.get().match.code}/challenge/").url
    take_up(time, cy, link, "Cy", "2")
    assert "played this deal already" in cy.get(sent_on).text
