"""A club's invitation is a secret, and is enough."""

import logging

import pytest
from django.test import Client

from games.core.protocol.codes import spelled
from games.core.rules.rule import Rule
from games.lifecycle import tidying
from games.matches.finding import latest_in
from games.matches.terms import Terms
from games.models import Club, Knock, Match, Player, Turn
from games.people.members import membership
from games.people.players.guests import new_guest
from games.play.clubs import managing
from golfsite.config.logs import RedactingFormatter
from tests.support.addresses import all_that_is_shown
from tests.support.clubs import by_name, founded, next_race
from tests.support.forms import words_of
from tests.support.matches import account, begin, seated
from tests.support.turns import new_club, standings, take_a_turn


def join(client, club, name="Cy", **fields):
    return client.post(f"{club.invitation_path}join/", {"name": name, **fields})


@pytest.mark.parametrize("wait", [60, 12 * 3600])
def test_a_third_friend_gets_a_seat_after_a_listed_race_with_nobody_there(time, client, wait):
    club, _, _ = founded(time)
    time.skip(wait)
    assert "Ann has dealt you in" in words_of(client.get(club.invitation_path))
    assert join(client, club).url == latest_in(club).get_absolute_url()
    assert list(by_name(latest_in(club), "ready")) == ["Ann", "Bob", "Cy"]
    assert not Knock.objects.exists()


def test_a_full_first_lobby_makes_room_and_past_eight_the_longest_away_gives_way(time, client):
    club, *_ = new_club([f"Player {number}" for number in range(8)])
    time.skip(1)
    join(client, club)
    assert (len(seats := by_name(latest_in(club), "ready")), "Cy" in seats) == (8, True)


def test_one_who_comes_in_mid_race_is_a_member_with_a_seat_in_the_next(time, client):
    match, ann, bob = seated()
    begin(time, match, [ann, bob])
    assert "You have a seat in the next race" in words_of(client.get(join(client, match.club).url))


def test_a_newcomer_goes_from_one_field_and_one_button_to_the_turn_that_waits(time, client):
    club, ann = new_club(["Ann"])
    take_a_turn(time, club, ann)
    page = client.get(club.invitation_path)
    assert "Ann has played. Your turn." in words_of(page)
    assert 'name="then" value="turn"' in page.text
    assert join(client, club, then="turn").url == Match.objects.get(kind="turn", finished_at=None).get_absolute_url()


def test_opening_the_invitation_makes_no_player_and_a_bad_name_is_named(client):
    club, _ = new_club(["Ann"])
    assert client.get(club.invitation_path).status_code == 200
    assert join(client, club, name=" ").status_code == 400
    assert Player.objects.count() == 1


def test_a_member_is_led_to_the_table(as_player):
    club, _, bob = new_club()
    assert as_player(bob).get(club.invitation_path).url == club.link


def test_one_who_was_removed_still_knocks(as_player):
    club, ann, bob = new_club()
    managing.remove(club, ann, membership.find(club, bob.id).id)
    join(as_player(bob), club)
    assert (membership.find(club, bob.id), Knock.objects.get().player) == (None, bob)


def test_the_owner_alone_renews_it_and_the_old_one_then_says_why_it_fails(client, as_player):
    club, ann, bob = new_club()
    assert as_player(bob).post(f"{club.get_absolute_url()}invitation/").status_code == 409
    as_player(ann).post(f"{club.get_absolute_url()}invitation/")
    assert "mistyped, or renewed" in words_of(answer := join(client, club))
    assert answer.status_code == 404
    assert join(client, Club.objects.get()).status_code == 302


@pytest.mark.parametrize(
    "typed", ["{code}", "Code:{spelled}", "Your turn! ⛳ https://golf.example/i/{code}/?n=234", "{code[0]}-{rest}"]
)
def test_it_can_be_typed_or_pasted_where_any_code_is(client, typed):
    new_club(["Ann"])
    Club.objects.update(invitation=(code := "k6ygy83zn"))
    text = typed.format(code=code, spelled=spelled(code).replace("-", "", 1), rest=code[1:])
    assert client.get("/join/", {"code": text}).url == f"/i/{code}/"


def test_no_page_gives_it_to_anyone_but_a_member(time):
    club, ann, bob = founded(time, [account("Ann"), account("Bob")])
    take_a_turn(time, club, ann)
    next_race(club)
    managing.remove(club, ann, membership.find(club, bob.id).id)
    forms = [club.invitation.encode(), spelled(club.invitation).encode()]

    def pages_that_give_it(viewer):
        shown = all_that_is_shown(viewer).items()
        giving = [
            path for path, (_, goes_to, body) in shown if any(form in body + str(goes_to).encode() for form in forms)
        ]
        return [path for path in giving if not path.startswith("/i/")]

    assert [pages_that_give_it(viewer) for viewer in (None, bob)] == [[], []]
    assert club.get_absolute_url() in pages_that_give_it(ann)


@pytest.mark.parametrize("path", ["/i/k6ygy83zn/join/", "/key/K6YG-Y83Z/"])
def test_no_log_has_it_or_a_key(path):
    line = RedactingFormatter().format(logging.makeLogRecord({"msg": f"Not Found: {path}"}))
    assert "k6yg" not in line.lower()


@pytest.mark.parametrize("route", ["invitation_path", "link"])
def test_two_friends_with_a_club_are_led_back_to_it_from_a_new_link_with_the_turn_played_there(time, as_player, route):
    old, ann, finn = founded(time, ["Ann", "Finn"])
    new, _ = new_club([ann])
    take_a_turn(time, new, ann, cards=1)
    path = getattr(new, route)
    assert "You and Ann have a table already" in words_of(as_player(finn).get(path))
    as_player(finn).post(f"{path}join/", {"existing": "on"})
    assert Turn.objects.get().club == old
    assert f'data-go href="{old.link}"' in as_player(ann).get(f"{new.link}turns/").text
    take_a_turn(time, old, finn, cards=2)
    assert standings(as_player(ann), old) == {"Ann": (1, 2), "Finn": (1, 2)}
    assert [row.listed.club for row in as_player(ann).get("/").context["rows"]] == [old]

    time.skip(60 * 24 * 3600)
    while tidying.tidy():
        pass
    assert as_player(finn).get(path, follow=True).context["match"].club == old


@pytest.mark.parametrize("route", ["invitation_path", "link"])
def test_what_was_chosen_for_the_new_link_holds_at_the_table_that_they_have(time, as_player, route):
    old, ann, finn = founded(time, ["Ann", "Finn"], seconds=180)
    new, _ = new_club([ann], private=True, rule=Rule.WRAP, holes=3, head_start=True, deal=7)
    for _ in range(2):
        as_player(finn).post(f"{getattr(new, route)}join/", {"existing": "on"})
    lobby = latest_in(old)
    assert Terms.again(lobby) == Terms(rule=Rule.WRAP, seconds=180, holes=3, private=True, head_start=True)
    assert (lobby.holes.get(number=1).deal, lobby.edition) == ("7", 1)
    begin(time, lobby, [ann, finn])
    assert lobby.code not in Client().get("/watch/").text


def test_a_table_that_cannot_take_what_was_chosen_is_not_offered(time, as_player):
    old, ann, finn = founded(time, ["Ann", "Finn"])
    begin(time, race := next_race(old), [ann, finn])
    new, _ = new_club([ann], private=True)
    assert "have a table already" not in words_of(as_player(finn).get(new.invitation_path))
    join(as_player(finn), new, existing="on")
    assert (latest_in(old), latest_in(old).private) == (race, False)
    assert membership.find(new, finn.id)


def test_that_new_link_never_leads_a_third_person_into_the_pairs_club(time, as_player):
    old, ann, finn = founded(time, ["Ann", "Finn"])
    new, _ = new_club([ann])
    join(as_player(finn), new, existing="on")
    join(as_player(cy := new_guest("Cy")), new, existing="on")
    assert [club for club in (old, new) if membership.find(club, cy.id)] == [new]
    assert Client().get(new.invitation_path).context["club"] == new
