"""The pages of a match, from the invitation to the result."""

from django.test import Client

from games.core.rules.rule import Rule
from games.matches.tables import read_table
from games.models import Player, Seat
from games.play.clubs.rematch import rematch
from tests.support.deals import CLEAR
from tests.support.matches import account, move, racing, seated, stop


def test_a_guest_who_would_join_a_rated_race_is_sent_to_sign_up(client, as_player):
    path = as_player(account("Ann")).post("/m/", {"rated": "on"}).url
    refused = client.post(f"{path}join/", {"name": "Bob"})
    assert refused.status_code == 403
    assert f"/accounts/signup/?next={path}" in refused.text


def preview(client):
    match, _ = seated(["<b>Ann"], seats=2, rule=Rule.QUEENS)
    for path in (f"/m/{match.code}/join/", f"/m/{match.code}/"):
        page = client.get(path, follow=True).text
    return page


def test_a_chat_apps_preview_says_who_asks_and_what_the_game_is(client):
    page = preview(client)
    assert 'og:title" content="&lt;b&gt;Ann has dealt you in at Golf Solitaire' in page
    assert 'content="A quick game of solitaire' in page
    assert "<b>Ann" not in page


def test_a_chat_apps_preview_takes_no_seat(client):
    preview(client)
    assert Player.objects.count() == 1
    assert Seat.objects.count() == 1


def test_joining_twice_takes_one_seat(client):
    match, _ = seated(["Ann"], seats=2)
    for _ in range(2):
        assert client.post(f"/m/{match.code}/join/", {"name": "Bob"}).status_code == 302
    assert Player.objects.count() == 2


def test_a_latecomer_is_offered_to_watch():
    match, *_ = seated()
    late = Client().post(f"/m/{match.code}/join/", {"name": "Cy"})
    assert late.status_code == 409
    assert f'href="/m/{match.code}/">Watch' in late.text
    assert Player.objects.count() == 2


def test_a_page_shows_the_result_of_a_race_whose_time_ran_out_unnoticed(client, time):
    match, ann, _ = racing(time, seconds=30)
    time.skip(12.3)
    move(match, ann, CLEAR)
    time.skip(60)
    page = client.get(f"/m/{match.code}/").text
    for words in ("wins by 39", ">−4</b>", "Cleared!", ">35</b>", "Deal 19"):
        assert words in page


def test_no_page_gives_away_a_secret_deal(as_player, time):
    match, ann, _ = racing(time, deal=None)
    client = as_player(ann)
    stop(match, ann)
    hole = read_table(match.id).hole
    for path in ("", "summary/", "result/", "replay/"):
        page = client.get(f"/m/{match.code}/{path}", follow=True).text
        assert hole.deal_number not in page
        assert not any(f'"{card}"' in page for card in hole.deal.stock)


def test_the_first_link_leads_to_the_latest_race(client, time):
    match, ann, bob = racing(time)
    stop(match, ann, bob)
    code = rematch(match.id, ann.id)
    assert client.get(f"/m/{match.code}/").url == f"/m/{code}/"


def test_a_result_keeps_its_own_link_after_a_rematch(client, time):
    match, ann, bob = racing(time)
    stop(match, ann, bob)
    rematch(match.id, ann.id)
    assert "A dead heat" in client.get(f"/m/{match.code}/result/").text
