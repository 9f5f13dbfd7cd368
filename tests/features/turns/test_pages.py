"""What the pages say of whose turn it is, and where their one button leads."""

import re
from urllib.parse import urlencode

import pytest

from games.matches.finding import latest_in
from games.models import Match, Player, Turn
from games.people.players.guests import new_guest
from games.web.templatetags.dates import day_and_time
from tests.support.clubs import founded
from tests.support.forms import words_of
from tests.support.matches import arrive, racing, stop
from tests.support.turns import begin_a_turn, new_club, take_a_turn


def preview(client, path):
    return re.search(r'og:title" content="([^"]*)"', client.get(path, follow=True).text)[1]


def test_a_brand_new_lobby_offers_a_turn_and_two_presses_give_one_match(client):
    lobby = client.post("/m/", {"name": "Ann"}).url
    assert "Play now, they play later" in words_of(client.get(lobby))
    first, second = (client.post(f"{lobby}turn/").url for _ in range(2))
    assert first == second == Match.objects.get(kind="turn").get_absolute_url()


def test_only_a_member_takes_a_turn_and_nobody_is_made_a_guest_by_trying(time, client, as_player):
    club, _, _ = new_club()
    alone, cy = racing(time, ["Cy"])
    assert client.post(f"{club.link}turn/", {"name": "Di"}).status_code == 403
    assert as_player(cy).post(f"{club.link}turn/").status_code == 403
    assert as_player(cy).post(f"/m/{alone.code}/turn/").status_code == 403
    assert (Player.objects.count(), Turn.objects.count()) == (3, 0)


@pytest.mark.parametrize("path", ["/", "{club.link}", "/clubs/{club.code}/"])
def test_each_friend_is_told_whose_turn_it_is_and_the_score(time, as_player, path):
    club, ann, bob = new_club()

    def read(player):
        return words_of(as_player(player).get(path.format(club=club), follow=True))

    take_a_turn(time, club, ann, cards=1)
    assert "Bob’s turn You have played." in read(ann)
    assert ("Ann has played Your turn" if path == "/" else "Your turn Ann has played.") in read(bob)
    take_a_turn(time, club, bob)
    assert "The result is in" in read(ann)
    if "link" not in path:  # A lobby's script puts the wins under the faces.
        assert ("You lead 1–0" if path == "/" else "You Wins: 1–0 Bob") in read(ann)
    as_player(ann).get(f"/m/{Turn.objects.get().race.code}/result/")
    assert "The result is in" not in read(ann)


def test_a_club_that_nobody_has_joined_is_on_the_home_page_while_its_turn_waits(time, as_player):
    club, ann = new_club(["Ann"])
    take_a_turn(time, club, ann)
    page = words_of(as_player(ann).get("/"))
    assert "Your friend’s turn" in page
    assert "You are in the middle of" not in page


def test_the_club_where_it_is_ones_turn_is_first_on_the_home_page(time, as_player):
    old, ann, bob = new_club()
    take_a_turn(time, old, bob)
    for name in "CDEF":
        time.skip(60)
        founded(time, [ann, name])
    assert as_player(ann).get("/").context["rows"][0].listed.club == old


def test_one_who_arrives_during_a_friends_turn_sees_that_and_the_friend_then_sees_them(time, as_player):
    club, ann, bob = new_club()
    attempt = begin_a_turn(time, club, ann)
    arrive(attempt, seats=1)
    assert "Ann is playing" in words_of(as_player(bob).get(f"{club.link}turns/"))
    arrive(latest_in(club), seats=0b10)
    stop(attempt, ann)
    assert re.search("Bob is waiting.*Race live", words_of(as_player(ann).get(f"/m/{attempt.code}/turns/")))


def test_the_first_players_result_becomes_the_race_with_both_hands_to_watch(time, as_player):
    club, ann, bob = new_club()
    own = take_a_turn(time, club, ann, cards=3)
    take_a_turn(time, club, bob, cards=1)
    assert "You win by 2" in words_of(as_player(ann).get(f"/m/{own.code}/result/", follow=True))
    hands = as_player(ann).get(f"/m/{own.code}/replay/", follow=True).context["replay"]["hands"]
    assert [(hand["name"], hand["yours"], hand["ghost"]) for hand in hands] == [
        ("Ann", True, False),
        ("Bob", False, False),
    ]


def test_a_result_in_a_turn_that_is_still_open_claims_no_win(time, as_player):
    club, ann, bob, _ = new_club(["Ann", "Bob", "Cy"])
    take_a_turn(time, club, ann)
    page = words_of(as_player(bob).get(f"/m/{take_a_turn(time, club, bob, cards=1).code}/result/"))
    assert "You lead so far" in page
    assert "You win" not in page


def test_each_turn_ends_with_a_message_whose_link_previews_whose_turn_it_is(time, client, as_player):
    club, ann, bob = new_club()
    links = []
    for player, sentence, headline in (
        (ann, "I have played. Your turn, Bob!", "Ann has played. Your turn, Bob."),
        (bob, "Our result is in. See who won!", "The result is in"),
        (bob, "I have played. Your turn, Ann!", "Bob has played. Your turn, Ann."),
    ):
        page = as_player(player).get(f"/m/{take_a_turn(time, club, player, cards=1).code}/summary/").text
        message, path = re.search(r'id="turn-message"[^>]*>(.*) ⛳ http://[^/]+(\S+)</textarea>', page).groups()
        assert (message, preview(client, path)) == (sentence, headline)
        links.append(path)
    assert len(set(links)) == 3
    assert preview(client, club.link) == "Bob has played. Your turn."


def test_a_turn_that_is_open_cannot_be_sent_as_a_challenge_retried_or_opened_by_a_friend(time, as_player):
    club, ann, bob = new_club()
    path = take_a_turn(time, club, ann, cards=1).get_absolute_url()
    assert [as_player(ann).post(f"{path}{form}/").status_code for form in ("challenge", "retry")] == [409, 409]
    for viewer in (bob, new_guest("Cy")):
        pages = [as_player(viewer).get(f"{path}{page}") for page in ("", "result/", "summary/", "replay/", "review/")]
        assert {page.status_code for page in pages} == {403}
        assert club.link in pages[0].text


def test_a_clubs_result_offers_no_challenge_since_its_members_take_turns(time, as_player):
    club, ann, _ = founded(time)
    assert "Challenge a friend" not in as_player(ann).get(f"{club.link}result/").text


def test_a_clubs_link_leaves_a_fresh_result_once_somebody_has_taken_a_turn(time, as_player):
    club, ann, bob = founded(time)
    time.skip(1)
    take_a_turn(time, club, ann)
    assert "Your turn Ann has played." in words_of(as_player(bob).get(club.link, follow=True))


def test_a_turn_says_when_it_closes_once_two_have_played(time, as_player):
    club, ann, bob, cy = new_club(["Ann", "Bob", "Cy"])
    take_a_turn(time, club, ann)
    assert "Open until" not in words_of(as_player(cy).get(club.link, follow=True))
    take_a_turn(time, club, bob)
    for player in (ann, cy):
        page = words_of(as_player(player).get(club.link, follow=True))
        assert f"Open until {day_and_time(Turn.objects.get().closes_at)}." in page


def test_the_next_person_at_a_members_device_is_led_to_the_invitation(time, as_player):
    club, ann, _ = founded(time)
    time.skip(3600)
    page = as_player(ann).get(club.invitation_path, follow=True)
    assert f'href="/accounts/who/?{urlencode({"next": club.invitation_path})}"' in page.text
