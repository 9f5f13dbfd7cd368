"""The one link, tomorrow and next year, and what a stranger gets from it."""

import pytest

from games.matches import lobby
from games.matches.opening import create_match
from games.matches.terms import Terms
from games.models import Knock, Match, Player, Seat
from games.play.clubs import admission
from tests.support.clubs import by_name, founded, knocking, next_race, race_again
from tests.support.matches import account, arrive, begin, racing

pytestmark = pytest.mark.django_db

DAY = 24 * 3600


def test_just_after_a_race_the_link_opens_its_result(time, as_player):
    club, ann, _ = founded(time)
    assert "You win by 1" in as_player(ann).get(club.link).text


def test_next_year_the_link_opens_a_lobby_with_the_terms_and_the_last_result(time, as_player):
    club, _, bob = founded(time, seconds=120)
    time.skip(365 * DAY)
    page = as_player(bob).get(club.link, follow=True).text
    for words in ('data-screen="lobby"', "data-seated", "2 minutes", "won by", f"{club.link}result/", "Keep this link"):
        assert words in page


def test_the_link_opens_the_race_that_is_on(time, client):
    club, ann, bob = founded(time)
    match = next_race(club)
    begin(time, match, [ann, bob])
    assert client.get(club.link).url == match.get_absolute_url()


def test_a_bookmark_of_a_later_race_lasts_too(time, client):
    club, ann, bob = founded(time)
    second = race_again(time, club, [ann, bob], {ann: 1})
    time.skip(DAY)
    assert client.get(f"/m/{second.code}/").url == client.get(club.link).url


def test_opening_the_link_gives_a_stranger_nothing(time, client):
    club, *_ = founded(time)
    time.skip(DAY)
    assert "Ask to be let in" in client.get(club.link, follow=True).text
    assert Player.objects.count() == 2
    assert not Knock.objects.exists()


def test_a_strangers_join_leads_to_the_lobby_with_a_knock_and_no_seat(time, client):
    club, *_ = founded(time)
    answer = client.post(f"{club.link}join/", {"name": "Eve"})
    match = Match.objects.latest("id")
    assert answer.url == match.get_absolute_url()
    assert list(by_name(match, "number")) == ["Ann", "Bob"]
    assert "You have knocked" in client.get(answer.url).text


def test_a_missing_guests_namesake_is_taken_for_that_guest(time, client):
    club, *_ = founded(time, private=True)
    client.post(f"{club.link}join/", {"name": "bob"})
    assert Knock.objects.get().player.name == "bob"


def test_nobody_knocks_on_a_hand_alone(time, client):
    match, _ = racing(time, ["Ann"])
    client.post(f"/m/{match.code}/knock/", {"name": "Eve"})
    assert not Knock.objects.exists()


def club_that_has_gone_private(time):
    club, ann, _ = founded(time)
    match = next_race(club, ann)
    lobby.change_terms(match.id, ann.id, Terms(private=True))
    return club, match, ann


def test_a_listed_races_link_shows_a_stranger_nothing_of_a_private_one(time, client):
    club, *_ = club_that_has_gone_private(time)
    answer = client.get(club.link, follow=True)
    assert answer.status_code == 403
    assert "Ann" not in answer.text


def test_a_private_race_opens_to_one_who_is_let_in(time, as_player):
    club, match, ann = club_that_has_gone_private(time)
    cy, knock = knocking(club, "Cy")
    admission.admit(match.id, ann.id, knock)
    assert as_player(cy).get(club.link, follow=True).status_code == 200


def test_the_terms_form_changes_the_lobby(time, as_player):
    club, ann, _ = founded(time)
    match = next_race(club, ann)
    assert as_player(ann).post(f"/m/{match.code}/terms/", {"holes": 3, "head_start": "on"}).status_code == 302
    match.refresh_from_db()
    assert match.holes.count() == 3
    assert match.head_start is True


def test_a_head_start_is_never_rated(time, as_player):
    answer = as_player(account("Ann")).post("/m/", {"rated": "on", "head_start": "on"})
    assert answer.status_code == 400
    assert "never rated" in answer.text


def test_the_result_says_what_a_head_start_did(time, as_player):
    club, ann, bob = founded(time, head_start=True)
    table = race_again(time, club, [ann, bob], {bob: 1})
    page = as_player(bob).get(f"/m/{table.code}/result/").text
    assert "You win by 2" in page
    assert "34, less a head start of 1" in page


def test_a_friend_who_waits_comes_first_on_the_home_page(time, as_player):
    club, ann, bob = founded(time)
    founded(time, [bob, "Cy"])
    match = next_race(club, ann)
    arrive(match, seats=0b01)
    page = as_player(bob).get("/").text
    assert page.index("is waiting") < page.index("Cy") < page.index("Today’s deal")
    assert f'formaction="/m/{match.code}/join/"' in page


def test_nobody_is_told_that_they_themselves_are_waiting(time, as_player):
    club, ann, _ = founded(time)
    arrive(next_race(club, ann), seats=0b01)
    assert "is waiting" not in as_player(ann).get("/").text


def test_a_race_against_bots_alone_is_no_club_on_the_home_page(time, as_player):
    client = as_player(ann := account("Ann"))
    client.post("/m/", {"bots": "on"})
    assert Seat.objects.filter(player=ann).exists()
    assert "To the table" not in client.get("/").text


def test_a_friend_who_knocks_shows_on_the_home_page(time, as_player):
    club, ann, _ = founded(time)
    knocking(club, "Bobby")
    assert "Bobby</bdi> is knocking" in as_player(ann).get("/").text


def test_a_kept_seat_puts_nobody_in_a_club_until_they_take_it(time, as_player):
    ann, bob = account("Ann"), account("Bob")
    match = create_match(Terms(), ann, bob)
    assert "To the table" not in as_player(bob).get("/").text
    lobby.ready(match.id, bob.id)
    assert "To the table" in as_player(bob).get("/").text


def test_race_again_on_a_profile_leads_two_friends_to_their_own_table(time, as_player):
    club, ann, _ = founded(time, deal=None)
    assert f'action="{club.link}join/"' in as_player(ann).get("/me/").text
