"""What is listed for anyone to watch."""

from tests.support.deals import RUN
from tests.support.matches import account, move, racing, seated, stop


def test_an_empty_list_says_that_nobody_is_racing(client):
    assert "Nobody is racing" in client.get("/watch/").text


def test_a_race_is_listed_while_it_is_played(client, time):
    match, ann, _ = racing(time)
    move(match, ann, RUN)
    page = client.get("/watch/").text
    assert f'href="/m/{match.code}/"' in page
    assert "<b>27</b> left" in page


def test_a_lobby_is_not_listed(client, time):
    lobby, *_ = seated()
    racing(time)
    page = client.get("/watch/").text
    assert lobby.code not in page


def test_a_finished_race_is_listed_as_a_replay(client, time):
    match, ann, bob = racing(time)
    move(match, ann, RUN)
    stop(match, ann, bob)
    assert f'href="/m/{match.code}/replay/"' in client.get("/watch/?part").text


def test_only_its_link_leads_to_a_private_match(client, time, as_player):
    match, ann, bob = racing(time, [account("Ann"), account("Bobby")], private=True, deal=None)
    pages = [client.get(path).text for path in ("/", "/watch/")]
    stop(match, ann, bob)
    pages += [client.get(path).text for path in ("/", "/watch/", "/players/ann/")]
    assert not any(match.code in page or "Bobby" in page for page in pages)
    assert match.code in as_player(ann).get("/players/ann/").text
