"""What is listed for anyone to watch."""

from tests.support.deals import RUN
from tests.support.matches import account, finish_the_daily, move, racing, seated, stop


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
    assert f'href="/m/{match.code}/replay/?play"' in client.get("/watch/?part").text


def test_a_finished_race_says_how_long_ago_it_was(client, time):
    stop(*racing(time))
    for seconds, words in ((59, "Just now"), (1, "1 minute ago"), (7140, "2 hours ago"), (22 * 3600, "1 day ago")):
        time.skip(seconds)
        assert f">{words}<" in client.get("/watch/?part").text


def test_only_its_link_leads_to_a_private_match(client, time, as_player):
    match, ann, bob = racing(time, [account("Ann"), account("Bobby")], private=True, deal=None)
    pages = [client.get(path).text for path in ("/", "/watch/")]
    stop(match, ann, bob)
    pages += [client.get(path).text for path in ("/", "/watch/", "/players/ann/")]
    assert not any(match.code in page or "Bobby" in page for page in pages)
    assert match.code in as_player(ann).get("/players/ann/").text


def test_a_finished_race_offers_its_deal_wherever_a_spectator_meets_it(client, time):
    match, ann, bob = racing(time)
    offer = f'action="/m/{match.code}/retry/"'
    assert offer not in client.get(f"/m/{match.code}/").text
    move(match, ann, RUN)
    stop(match, ann, bob)
    for path in ("/watch/", "/tv/", f"/m/{match.code}/result/", f"/m/{match.code}/replay/"):
        assert offer in client.get(path).text, path
    practice = client.post(f"/m/{match.code}/retry/", follow=True).context["match"]
    assert practice.holes.get().cards == match.holes.get().cards


def test_the_replay_of_a_deal_that_is_still_secret_does_not_offer_it(time, as_player):
    match = finish_the_daily(ann := account("Ann"))

    def is_offered():
        return "Play this deal" in as_player(ann).get(f"/m/{match.code}/replay/").text

    assert not is_offered()
    time.skip(3 * 24 * 3600)
    assert is_offered()
