"""Profiles, the leaderboard and what is live."""

import pytest
from django.db import connection
from django.test import Client
from django.test.utils import CaptureQueriesContext

from games.matches.bots import bot
from games.matches.lobby import start
from games.matches.opening import create_match
from games.matches.terms import Terms
from games.models import Match
from games.protocol.refusals import Refused
from games.rules.rule import Rule
from games.solver.bots import Level
from tests.support.deals import RUN
from tests.support.matches import account, begin, move, racing, seated, stop, work_for_bots


def test_a_race_is_listed_while_it_is_played_and_then_as_a_replay(client, time):
    assert "Nobody is racing" in client.get("/watch/").text
    lobby, *_ = seated()
    match, ann, bob = racing(time)
    move(match, ann, RUN)
    page = client.get("/watch/").text
    assert f'href="/m/{match.code}/"' in page
    assert "<b>27</b> left" in page
    assert lobby.code not in page
    stop(match, ann, bob)
    assert f'href="/m/{match.code}/replay/"' in client.get("/watch/?part").text


def test_only_its_link_leads_to_a_private_match(client, time, as_player):
    match, ann, bob = racing(time, [account("Ann"), account("Bobby")], private=True, deal=None)
    pages = [client.get(path).text for path in ("/", "/watch/")]
    stop(match, ann, bob)
    pages += [client.get(path).text for path in ("/", "/watch/", "/players/ann/")]
    assert not any(match.code in page or "Bobby" in page for page in pages)
    assert match.code in as_player(ann).get("/players/ann/").text


@pytest.mark.parametrize(("sent", "private"), [("on", True), ("1", True), ("TRUE", True), ("0", False), ("off", False)])
def test_a_tick_is_read_as_it_was_meant(client, sent, private):
    client.post("/m/", {"name": "Ann", "private": sent, "boards": "Blind"})
    assert Match.objects.values_list("private", "blind").get() == (private, True)


def test_the_history_is_paged(client, time):
    players = [account("Ann"), account("Bob")]
    codes = []
    for _ in range(21):
        match, *_ = racing(time, players)
        stop(match, *players)
        codes.append(match.code)
    first, second = (client.get("/players/ann/", {"page": page}).text for page in (1, 2))
    assert [code in first for code in codes] == [False] + [True] * 20
    assert [code in second for code in codes] == [True] + [False] * 20
    assert client.get("/players/ann/", {"page": "x"}).status_code == 400


def test_racing_a_rival_again_keeps_a_seat_for_them_but_cannot_start_without_them(time, as_player):
    match, ann, bob = racing(time)
    stop(match, ann, bob)
    assert as_player(ann).post("/m/", {"rival": account("Stranger").id}).status_code == 400
    path = as_player(ann).post("/m/", {"rival": bob.id}).url
    assert path in as_player(bob).get("/").text
    with pytest.raises(Refused, match="Bob is not ready"):
        start(Match.objects.latest("id").id, ann.id)


def test_a_guest_cannot_join_a_rated_race_and_is_shown_the_way(client, as_player):
    path = as_player(account("Ann")).post("/m/", {"rated": "on"}).url
    assert Match.objects.values_list("blind", "seconds").get() == (True, 180)
    refused = client.post(f"{path}join/", {"name": "Bob"})
    assert refused.status_code == 403
    assert f"/accounts/signup/?next={path}" in refused.text


def test_pages_make_a_fixed_number_of_queries(time, as_player):
    ann = account("Ann")
    client = as_player(ann)

    def queries_after_a_race_against(*rivals):
        match, *players = racing(time, [ann, *map(account, rivals)], deal=None, rated=True)
        stop(match, *players)
        racing(time, players)
        counts = {}
        for path in ("/", "/watch/", "/players/", "/players/ann/", "/m/{}/result/", "/m/{}/replay/"):
            with CaptureQueriesContext(connection) as queries:
                assert client.get(path.format(match.code)).status_code == 200
            counts[path] = len(queries)
        return counts

    few = queries_after_a_race_against("Bob")
    queries_after_a_race_against("Cy", "Di")
    assert queries_after_a_race_against("Ed", "Flo", "Gus", "Hal") == few


def test_a_quick_race_is_private_if_either_player_asks():
    for name, wish in (("Ann", "on"), ("Bob", "")):
        (client := Client()).post("/quick/", {"name": name, "private": wish})
    assert client.post("/quick/ask/").json()["go"] == Match.objects.get(private=True).get_absolute_url()


def test_racing_a_rival_again_keeps_the_last_terms(time, as_player):
    terms = {"rule": Rule.WRAP, "seconds": 120, "holes": 3, "blind": True, "private": True, "rated": True}
    _, ann, bob = racing(time, [account("Ann"), account("Bob")], **terms)
    as_player(ann).post("/m/", {"rival": bob.id})
    fields = ("rule", "seconds", "hole_count", "blind", "private", "rated")
    assert Match.objects.values_list(*fields).latest("id") == tuple(terms.values())


def test_a_term_that_is_sent_with_a_rival_outranks_the_last(time, as_player):
    _, ann, bob = racing(time, rule=Rule.WRAP, private=True)
    as_player(ann).post("/m/", {"rival": bob.id, "rule": "queens"})
    assert Match.objects.values_list("rule", "private").latest("id") == ("queens", True)


def test_a_race_in_which_all_tie_is_nobodys_win(client, time):
    match, *players = racing(time, [account("Ann"), account("Bob")], deal=None)
    stop(match, *players)
    page = client.get("/players/ann/").text
    assert "<dt>Wins</dt><dd>0 " in page
    assert "badge won" not in page


def test_a_race_against_seven_of_one_bot_is_one_race(client, time):
    ann = account("Ann")
    match = create_match(Terms(seats=8), ann, *[bot(Level.REGULAR)] * 7)
    work_for_bots()
    begin(time, match, [ann])
    stop(match, ann)
    assert "0 won · 1 lost" in client.get("/players/ann/").text
    theirs = client.get("/players/regular/").text
    assert "<dt>Races</dt><dd>1</dd>" in theirs
    assert "1 won · 0 lost" in theirs
    assert theirs.count(f"/m/{match.code}/replay/") == 1
