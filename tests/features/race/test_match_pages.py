import pytest
from django.test import Client

from games.matches.rematch import rematch
from games.matches.tables import read_table
from games.models import Match, Player, Seat
from games.protocol.codes import spelled
from games.rules.rule import Rule
from tests.support.deals import CLEAR
from tests.support.matches import move, racing, seated, stop


def test_a_name_and_one_button_make_a_race_with_the_usual_terms(client):
    response = client.post("/m/", {"name": " Ann "})
    match = Match.objects.get()
    assert response.url == f"/m/{match.code}/"
    assert (match.rule, match.size, match.seconds, match.seats.get().player.name) == ("standard", 2, 600, "Ann")
    page = client.get(response.url).text
    assert spelled(match.code) in page
    assert "works only on this computer" in page


def test_alone_there_is_no_clock_and_a_known_visitor_needs_no_name(client):
    client.post("/m/", {"name": "Ann", "seats": "1", "rule": " WRAP", "deal": "#1,000"})
    client.post("/m/", {"seats": "1", "seconds": "45"})
    assert list(Match.objects.order_by("id").values_list("rule", "seconds")) == [("wrap", 0), ("standard", 45)]
    assert Player.objects.count() == 1


@pytest.mark.parametrize(
    ("field", "value"),
    [
        ("name", ""),
        ("name", "x" * 5000),
        ("rule", "poker"),
        ("seats", "0"),
        ("seats", "9"),
        ("seconds", "9"),
        ("seconds", "-1"),
        ("seconds", "1801"),
        ("boards", "dim"),
        ("rated", "on"),
        ("deal", "0"),
        ("deal", str(10**20)),
        ("deal", "\x00"),
    ],
)
def test_a_bad_field_is_named_and_nothing_is_made(client, field, value):
    response = client.post("/m/", {"name": "Ann", field: value})
    assert response.status_code == 400
    assert f'id="id_{field}_error"' in response.text
    assert not Match.objects.exists()
    assert not Player.objects.exists()


def test_a_chat_apps_preview_takes_no_seat_and_names_the_host_and_the_rule(client):
    match, _ = seated(["<b>Ann"], seats=2, rule=Rule.QUEENS)
    for path in (f"/m/{match.code}/join/", f"/m/{match.code}/"):
        page = client.get(path, follow=True).text
    assert 'og:title" content="&lt;b&gt;Ann invites you' in page
    assert 'content="Queens on Kings' in page
    assert "<b>Ann" not in page
    assert (Player.objects.count(), Seat.objects.count()) == (1, 1)


def test_joining_twice_takes_one_seat_and_a_latecomer_is_offered_to_watch(client):
    match, _ = seated(["Ann"], seats=2)
    for _ in range(2):
        assert client.post(f"/m/{match.code}/join/", {"name": "Bob"}).status_code == 302
    late = Client().post(f"/m/{match.code}/join/", {"name": "Cy"})
    assert late.status_code == 409
    assert f'href="/m/{match.code}/">Watch' in late.text
    assert Player.objects.count() == 2


def test_a_typed_code_or_a_pasted_link_leads_to_the_match(client):
    match, *_ = seated()
    for typed in (spelled(match.code), f"http://elsewhere/m/{match.code}/"):
        assert client.get("/join/", {"code": typed}).url == f"/m/{match.code}/"
    assert client.get(f"/m/{spelled(match.code)}/").url == f"/m/{match.code}/"


@pytest.mark.parametrize(
    ("path", "says"),
    [("/m/222222222/", "No match has"), ("/join/?code=oops", "9 letters"), ("/nowhere", "no page at this address")],
)
def test_a_wrong_address_says_so_and_leads_on(client, path, says):
    response = client.get(path)
    assert response.status_code == 404
    assert says in response.text
    assert 'action="/join/"' in response.text


def test_a_page_settles_a_race_whose_time_ran_out_and_shows_the_result(client, time):
    match, ann, _ = racing(time, seconds=30)
    time.skip(12.3)
    move(match, ann, CLEAR)
    time.skip(60)
    page = client.get(f"/m/{match.code}/").text
    for words in ("wins by 39", "<b>−4</b>", "cleared, 4 to spare", "0:12.3", "<b>35</b>", "Deal 19"):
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


def test_the_first_link_leads_to_the_latest_race_and_each_result_keeps_its_own(client, time):
    match, ann, bob = racing(time)
    stop(match, ann, bob)
    code = rematch(match.id, ann.id)
    assert client.get(f"/m/{match.code}/").url == f"/m/{code}/"
    assert "A dead heat" in client.get(f"/m/{match.code}/result/").text


@pytest.mark.parametrize(("button", "bots"), [("bots", 1), ("friend", 0)])
def test_a_button_that_names_a_rival_outranks_just_me(client, button, bots):
    client.post("/m/", {"name": "Ann", "seats": "1", button: "on"})
    assert Match.objects.get().size == 2
    assert Seat.objects.filter(player__is_bot=True).count() == bots


def test_two_codes_at_once_are_not_guessed_between(client):
    assert "More than one part" in client.get("/join/", {"code": "K7M-2XD-9RA or 7V6-BP2-GH3"}).text
