"""Who must knock, and what letting them in gives them."""

from contextlib import suppress
from functools import partial

import pytest

from games.core.protocol.refusals import Refused
from games.lifecycle.tidying import tidy
from games.matches import lobby
from games.matches.tables import read_table
from games.models import Knock
from games.people.members import knocks, membership
from games.people.players.guests import new_guest
from games.play.clubs import admission
from tests.support.clubs import by_name, founded, knocking, next_race
from tests.support.deals import RUN
from tests.support.matches import account, arrive, at_once, begin, move, racing, seated, stop

pytestmark = pytest.mark.django_db(transaction=True)


def who_knocks(match):
    return [knock.name for knock in read_table(match.id).door.knocks]


def test_a_newcomer_knocks_once_the_club_has_had_a_listed_race(time):
    club, *_ = founded(time)
    match = next_race(club)
    admission.join(match.id, new_guest("Eve"))
    assert "Eve" not in by_name(match, "number")
    assert who_knocks(match) == ["Eve"]


def test_any_member_lets_a_newcomer_in(time):
    club, ann, bob = founded(time)
    match = next_race(club, ann)
    admission.admit(match.id, bob.id, knocking(club, "Cy")[1])
    assert by_name(match, "number")["Cy"] == 2
    assert read_table(match.id).door is None


def test_a_stranger_cannot_let_anyone_in(time):
    club, *_ = founded(time)
    eve, knock = knocking(club, "Eve")
    with pytest.raises(Refused, match="Only a member"):
        admission.admit(next_race(club).id, eve.id, knock)


def test_a_member_cannot_answer_another_clubs_door(time):
    club, *_ = founded(time)
    other, cy, _ = founded(time, ["Cy", "Di"])
    with pytest.raises(Refused, match="answered already"):
        admission.admit(next_race(other).id, cy.id, knocking(club, "Eve")[1])


def test_two_who_answer_one_knock_give_one_seat(time):
    club, ann, bob = founded(time)
    match, (_, knock) = next_race(club), knocking(club, "Cy")

    def admit(player):
        with suppress(Refused):
            admission.admit(match.id, player.id, knock)

    at_once(partial(admit, ann), partial(admit, bob))
    assert len(read_table(match.id).seats) == 3


def test_one_who_is_turned_away_gets_nothing(time):
    club, ann, _ = founded(time)
    match, (eve, knock) = next_race(club), knocking(club, "Eve")
    admission.decline(match.id, ann.id, knock)
    assert read_table(match.id).door is None
    assert membership.find(club, eve.id) is None


def removed_from_a_private_lobby():
    match, ann, bob = seated(private=True)
    lobby.leave(match.id, ann.id, 1)
    admission.join(match.id, bob)
    return match, bob


def test_one_who_was_removed_knocks_even_where_the_link_is_enough(time):
    match, _ = removed_from_a_private_lobby()
    assert list(by_name(match, "number")) == ["Ann"]
    assert who_knocks(match) == ["Bob"]


def test_one_who_was_removed_before_they_ever_raced_is_no_member(time):
    match, bob = removed_from_a_private_lobby()
    assert membership.find(match.club, bob.id) is None


def test_a_member_who_was_removed_cannot_let_themselves_in(time):
    club, ann, bob = founded(time)
    arrive(match := next_race(club, ann))
    lobby.leave(match.id, ann.id, 1)
    with pytest.raises(Refused, match="Only a member"):
        admission.admit(match.id, bob.id, knocking(club, bob)[1])


def test_freeing_the_seat_of_a_regular_who_is_away_does_not_make_them_knock(time):
    club, ann, bob = founded(time)
    arrive(match := next_race(club, ann), seats=0b01)
    lobby.leave(match.id, ann.id, 1)
    assert read_table(match.id).seat_of(bob.id) is None
    admission.join(match.id, bob)
    assert read_table(match.id).seat_of(bob.id)


def test_the_owner_cannot_be_shut_out_by_a_host(time):
    club, ann, bob = founded(time)
    match = next_race(club, bob)
    lobby.leave(match.id, bob.id, 0)
    admission.join(match.id, ann)
    assert "Ann" in by_name(match, "number")


def test_one_who_is_let_in_during_a_race_has_a_seat_in_the_next(time):
    match, ann, bob = racing(time)
    admission.admit(match.id, ann.id, knocking(match.club, "Cy")[1])
    assert len(read_table(match.id).seats) == 2
    stop(match, ann, bob)
    assert list(by_name(next_race(match.club), "number")) == ["Ann", "Bob", "Cy"]


def bob_has_lost_his_cookie_in_the_second_race(time, bob="Bob"):
    club, ann, bob = founded(time, ["Ann", bob], winner=1)
    match = next_race(club)
    begin(time, match, [ann, bob])
    move(match, bob, "dd")
    newcomer, knock = knocking(club, "Bobby")
    return match, bob, newcomer, partial(admission.admit, match.id, ann.id, knock, membership.find(club, bob.id).id)


def test_a_lost_place_comes_back_with_its_wins_in_the_next_race(time):
    match, bob, newcomer, give_it_back = bob_has_lost_his_cookie_in_the_second_race(time)
    give_it_back()
    stop(match, *(seat.player for seat in match.seats.all()))
    following = read_table(next_race(match.club).id)
    assert (following.own_seat(newcomer.id).wins, following.seat_of(bob.id)) == (1, None)


def test_the_old_cookie_loses_the_place_and_keeps_its_hand(time):
    match, bob, _, give_it_back = bob_has_lost_his_cookie_in_the_second_race(time)
    give_it_back()
    assert membership.find(match.club, bob.id) is None
    assert move(match, bob, "ddd").hand.moves == "ddd"


def test_a_place_brings_none_of_the_guests_games(time):
    _, bob, newcomer, give_it_back = bob_has_lost_his_cookie_in_the_second_race(time)
    elsewhere, _ = racing(time, [bob])
    give_it_back()
    assert not newcomer.seats.exists()
    assert move(elsewhere, bob, RUN).grew


def test_nobody_takes_the_place_of_a_member_who_is_connected(time):
    match, _, _, give_it_back = bob_has_lost_his_cookie_in_the_second_race(time)
    arrive(match)
    with pytest.raises(Refused, match="Bob is here"):
        give_it_back()


def test_nobody_takes_the_place_of_a_member_who_is_reading_the_last_result(time):
    match, _, _, give_it_back = bob_has_lost_his_cookie_in_the_second_race(time)
    arrive(match.previous)
    with pytest.raises(Refused, match="Bob is here"):
        give_it_back()


def test_nobody_takes_the_place_of_an_account(time):
    _, _, _, give_it_back = bob_has_lost_his_cookie_in_the_second_race(time, account("Bob"))
    with pytest.raises(Refused, match="Only the place of a guest"):
        give_it_back()


def test_a_club_has_room_for_so_many_members(time, monkeypatch):
    monkeypatch.setattr(membership, "MAX_MEMBERS", 2)
    club, *_ = founded(time, private=True)
    with pytest.raises(Refused, match="it has 2 members"):
        admission.join(next_race(club).id, new_guest("Cy"))


def test_a_door_has_room_for_so_many_knocks(time, monkeypatch):
    monkeypatch.setattr(knocks, "MAX_KNOCKS", 1)
    club, *_ = founded(time)
    knocking(club, "Cy")
    with pytest.raises(Refused, match="waiting to be let in"):
        knocking(club, "Di")


def test_a_knock_is_forgotten_after_two_days(time):
    club, *_ = founded(time)
    knocking(club, "Cy")
    time.skip(49 * 3600)
    tidy()
    assert not Knock.objects.exists()


def test_a_guest_who_was_let_in_and_has_yet_to_race_is_not_cleared_away(time):
    match, ann, _ = racing(time)
    cy, knock = knocking(match.club, "Cy")
    admission.admit(match.id, ann.id, knock)
    time.skip(30 * 24 * 3600)
    tidy()
    assert membership.find(match.club, cy.id)


def test_an_owners_place_is_given_with_the_club(time):
    club, ann, bob = founded(time)
    newcomer, knock = knocking(club, "Ann")
    admission.admit(next_race(club).id, bob.id, knock, membership.find(club, ann.id).id)
    assert membership.members_of(club).get(is_owner=True).player == newcomer


def bob_has_become_two_and_asks_for_his_place(time):
    club, ann, bob = founded(time, winner=1, private=True)
    match, twin = next_race(club), new_guest("Bobby")
    admission.join(match.id, twin)
    admission.knock(club, twin, for_another_membership=True)
    return match, ann, twin, Knock.objects.get().id, membership.find(club, bob.id).id


def test_a_member_who_has_become_two_is_made_one_again(time):
    match, ann, _, knock, place = bob_has_become_two_and_asks_for_his_place(time)
    admission.admit(match.id, ann.id, knock, place)
    assert by_name(match, "wins") == {"Ann": 0, "Bobby": 1}


def test_no_member_answers_their_own_knock(time):
    match, _, twin, knock, place = bob_has_become_two_and_asks_for_his_place(time)
    with pytest.raises(Refused):
        admission.admit(match.id, twin.id, knock, place)


def test_one_who_is_turned_away_waits_a_minute(time):
    club, ann, _ = founded(time)
    eve, knock = knocking(club, "Eve")
    admission.decline(next_race(club).id, ann.id, knock)
    with pytest.raises(Refused, match="in a minute"):
        admission.knock(club, eve)
    time.skip(60)
    admission.knock(club, eve)
    assert who_knocks(next_race(club)) == ["Eve"]


def test_nobody_gives_their_own_membership_away(time):
    club, ann, bob = founded(time)
    admission.knock(club, bob, for_another_membership=True)
    with pytest.raises(Refused, match="Only the place of a guest"):
        admission.admit(next_race(club).id, ann.id, Knock.objects.get().id, membership.find(club, ann.id).id)
