"""A club's next race: who has a seat in it, their tally, their head start, and the offer on the last result."""

from functools import partial

import pytest

from games.core.protocol.refusals import Refused
from games.core.rules.rule import Rule
from games.core.solver.bots import Level
from games.matches import bots, lobby
from games.matches.tables import find_table, read_table
from games.matches.terms import Terms
from games.models import Hand, Match
from games.people.players.guests import new_guest
from games.play.clubs import admission
from games.play.clubs.rematch import rematch
from tests.support.clubs import by_name, founded, knocking, next_race, race_again, run
from tests.support.matches import account, arrive, at_once, begin, seated, stop, work_for_bots

pytestmark = pytest.mark.django_db(transaction=True)


def test_all_who_open_the_link_at_once_get_one_lobby(time):
    club, *_ = founded(time)
    assert len(set(at_once(*[partial(next_race, club)] * 4))) == 1
    assert Match.objects.count() == 2


def test_the_tally_outlasts_leaving_the_lobby(time):
    club, ann, bob = founded(time)
    race_again(time, club, [ann, bob], {ann: 1})
    match = next_race(club)
    lobby.leave(match.id, ann.id, 0)
    admission.join(match.id, ann)
    assert by_name(match, "wins") == {"Ann": 2, "Bob": 0}


def test_the_tally_outlasts_being_removed(time):
    club, ann, bob = founded(time, winner=1)
    arrive(match := next_race(club, ann))
    lobby.leave(match.id, ann.id, 1)
    admission.admit(match.id, ann.id, knocking(club, bob)[1])
    assert by_name(match, "wins") == {"Ann": 0, "Bob": 1}


def test_a_third_friend_joins_a_club_of_two(time):
    club, *_ = founded(time, private=True)
    match = next_race(club)
    admission.join(match.id, new_guest("Cy"))
    assert read_table(match.id).size == 3
    assert list(by_name(match, "number")) == ["Ann", "Bob", "Cy"]


def lobby_of_eight(time):
    club, *_ = founded(time, list("ABCDEFGH"), private=True)
    return next_race(club)


def test_a_ninth_takes_the_seat_of_one_who_has_not_come(time):
    match = lobby_of_eight(time)
    arrive(match, seats=0b11111011)
    admission.join(match.id, new_guest("I"))
    assert "".join(by_name(match, "number")) == "ABIDEFGH"


def test_a_ninth_watches_eight_who_are_present(time):
    match = lobby_of_eight(time)
    arrive(match)
    with pytest.raises(Refused, match="Every seat"):
        admission.join(match.id, new_guest("I"))


def test_a_club_is_still_one_of_two_after_a_hand_alone(time):
    match, ann, bob = seated()
    arrive(match, seats=0b01)
    lobby.start(match.id, ann.id)
    stop(match, ann)
    following = next_race(match.club)
    admission.join(following.id, bob)
    assert read_table(following.id).played_as == "friends"
    assert by_name(following, "wins") == {"Ann": 0, "Bob": 0}


def test_two_seats_of_one_bot_have_a_tally_each(time):
    match, ann = seated(["Ann"], seats=3)
    for _ in range(2):
        bots.seat_a_bot(match.id, ann.id, Level.ROOKIE)
    work_for_bots()
    Hand.objects.filter(seat__number=1).update(moves="d", times="1000")
    begin(time, match, [ann])
    stop(match, ann)
    assert list(by_name(next_race(match.club), "wins").values()) == [0, 0, 1]


def rematch_that_ann_has_asked_for(time):
    club, ann, _ = founded(time)
    first = club.matches.get()
    following = find_table(rematch(first.id, ann.id))
    assert read_table(first.id).rematch == following.code
    return first, following, ann


def test_the_offer_goes_when_the_asker_leaves(time):
    first, following, ann = rematch_that_ann_has_asked_for(time)
    lobby.leave(following.id, ann.id, 0)
    assert read_table(first.id).rematch is None
    assert not any(by_name(first, "wants_rematch").values())


def test_the_offer_goes_when_the_asker_closes_the_page(time):
    first, following, _ = rematch_that_ann_has_asked_for(time)
    arrive(following, seats=0b01)
    arrive(following, seats=0)
    assert read_table(first.id).rematch is None


def test_a_lobby_that_nobody_is_in_is_no_offer(time):
    club, *_ = founded(time)
    assert read_table(next_race(club).previous_id).rematch is None


@pytest.mark.parametrize("have_changed", [False, True])
def test_a_rematch_from_an_old_result_leads_to_todays_lobby_and_agrees_only_to_the_same_terms(time, have_changed):
    club, ann, bob = founded(time)
    first = club.matches.get()
    if have_changed:
        lobby.change_terms(next_race(club, ann).id, ann.id, Terms(seconds=60))
    race_again(time, club, [ann, bob], {ann: 1})
    table = find_table(rematch(first.id, ann.id))
    assert not table.has_begun
    assert table.own_seat(ann.id).ready is not have_changed


def test_a_head_start_wins_a_race_that_the_cards_alone_would_lose(time):
    club, ann, bob = founded(time, head_start=True)
    race_again(time, club, [ann, bob], {ann: 2})
    table = race_again(time, club, [ann, bob], {ann: 1})
    assert [(seat.head_start, seat.total, seat.place) for seat in table.seats] == [(0, 34, 2), (2, 35, 1)]
    assert by_name(next_race(club), "head_start") == {"Ann": 0, "Bob": 1}


def test_a_head_start_stays_out_of_the_hands_score(time):
    club, ann, bob = founded(time, head_start=True)
    table = race_again(time, club, [ann, bob], {bob: 1})
    assert Hand.objects.get(id=table.own_seat(bob.id).hand.id).score == 34


def test_nobody_has_a_head_start_unless_the_terms_say_so(time):
    club, ann, _ = founded(time, head_start=True)
    match = next_race(club, ann)
    lobby.change_terms(match.id, ann.id, Terms())
    assert by_name(match, "head_start") == {"Ann": 0, "Bob": 0}


def lobby_whose_terms_have_changed(**terms):
    match, ann, bob = seated(seats=3)
    arrive(match)
    lobby.ready(match.id, bob.id)
    lobby.change_terms(match.id, ann.id, Terms(**terms))
    return match, ann, bob


def test_new_terms_take_everyones_ready_back(time):
    match, *_ = lobby_whose_terms_have_changed()
    assert by_name(match, "ready") == {"Ann": False, "Bob": False}


def test_a_ready_that_was_said_of_the_old_terms_does_not_count(time):
    match, _, bob = lobby_whose_terms_have_changed()
    lobby.ready(match.id, bob.id, edition=0)
    assert by_name(match, "ready")["Bob"] is False


def test_nobody_is_started_on_terms_that_they_have_not_agreed_to(time):
    match, ann, _ = lobby_whose_terms_have_changed(seats=3)
    with pytest.raises(Refused, match="Bob is not ready"):
        lobby.start(match.id, ann.id)


def test_new_terms_are_played_and_become_the_clubs(time):
    match, ann, bob = lobby_whose_terms_have_changed(rule=Rule.WRAP, seconds=120)
    run(time, match, [ann, bob], {ann: 1})
    table = read_table(next_race(match.club).id)
    assert (table.rule, table.seconds) == (Rule.WRAP, 120)


def test_fewer_seats_close_up_the_gaps(time):
    match, ann, bob, _ = seated(["Ann", "Bob", "Cy"])
    lobby.leave(match.id, bob.id, 1)
    lobby.change_terms(match.id, ann.id, Terms(seats=2))
    assert by_name(match, "number") == {"Ann": 0, "Cy": 1}


def test_only_the_host_changes_the_terms(time):
    match, _, bob = seated()
    with pytest.raises(Refused, match="Only the host"):
        lobby.change_terms(match.id, bob.id, Terms())


def test_a_table_with_a_guest_cannot_become_rated(time):
    match, ann, _ = seated([account("Ann"), "Bob"])
    with pytest.raises(Refused, match="Bob has no rating"):
        lobby.change_terms(match.id, ann.id, Terms(rated=True))


def test_a_race_against_a_bot_leaves_the_head_start_between_friends_alone(time):
    club, ann, bob = founded(time, head_start=True)
    match = next_race(club, ann)
    lobby.leave(match.id, bob.id, 1)
    bots.seat_a_bot(match.id, ann.id, Level.ROOKIE)
    work_for_bots()
    run(time, match, [ann], {})
    admission.join(next_race(club).id, bob)
    assert by_name(next_race(club), "head_start") == {"Ann": 0, "Rookie": 0, "Bob": 1}
