"""A player's history and record."""

from games.matches.bots import bot
from games.matches.opening import create_match
from games.matches.terms import Terms
from games.solver.bots import Level
from tests.support.matches import account, begin, racing, stop, work_for_bots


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


def test_a_page_of_the_history_that_is_no_number_is_refused(client):
    account("Ann")
    assert client.get("/players/ann/", {"page": "x"}).status_code == 400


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
