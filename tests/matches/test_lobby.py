from contextlib import suppress
from functools import partial

import pytest

from games.core.protocol.refusals import Refused
from games.core.protocol.table import Audience
from games.matches import lobby, presence
from games.matches.tables import read_table
from games.people.players.guests import new_guest
from games.play.clubs import admission
from tests.support.matches import account, arrive, at_once, seated

pytestmark = pytest.mark.django_db(transaction=True)


def two_ready_of_three():
    match, ann, bob = seated(seats=3)
    arrive(match)
    lobby.ready(match.id, ann.id)
    lobby.ready(match.id, bob.id)
    return match, ann, bob


def test_only_the_host_starts_the_race(time):
    match, _, bob = two_ready_of_three()
    with pytest.raises(Refused, match="Only the host"):
        lobby.start(match.id, bob.id)
    assert read_table(match.id).phase(time.now) == "lobby"


def test_the_race_waits_for_a_third_friend_until_the_host_starts_it(time):
    match, ann, _ = two_ready_of_three()
    assert read_table(match.id).phase(time.now) == "lobby"
    lobby.start(match.id, ann.id)
    assert read_table(match.id).hole.starts_at == time.now + 3000


def test_nobody_joins_a_race_that_has_begun(time):
    match, ann, _ = two_ready_of_three()
    lobby.start(match.id, ann.id)
    with pytest.raises(Refused, match="begun"):
        admission.join(match.id, new_guest("Cy"))


def test_the_last_seat_goes_to_one_of_those_who_rush_for_it(time):
    match, _ = seated(["Ann"], seats=2)

    def join(player):
        with suppress(Refused):
            admission.join(match.id, player)

    at_once(*(partial(join, new_guest(name)) for name in "BCDE"))
    assert len(read_table(match.id).seats) == 2


def test_only_the_host_frees_anothers_seat(time):
    match, _, bob, _ = seated(["Ann", "Bob", "Cy"])
    with pytest.raises(Refused):
        lobby.leave(match.id, bob.id, 2)


def test_the_longest_seated_becomes_host(time):
    match, ann, bob, _ = seated(["Ann", "Bob", "Cy"])
    lobby.leave(match.id, ann.id, 0)
    admission.join(match.id, new_guest("Di"))
    lobby.leave(match.id, bob.id, 2)
    assert [seat.name for seat in read_table(match.id).seats] == ["Di", "Bob"]


def test_a_player_is_ready_until_their_last_socket_on_any_process_closes(time):
    match, ann, _ = seated()
    presence.report(match.id, "first", Audience(seats=0b1))
    presence.report(match.id, "second", Audience(seats=0b1))
    lobby.ready(match.id, ann.id)
    assert presence.report(match.id, "first", None).seats[0].ready
    assert not presence.report(match.id, "second", Audience(watching=1)).seats[0].ready


def test_the_sockets_of_a_dead_process_are_forgotten(time):
    match, *_ = seated()
    for process in ("dead", "alive"):
        presence.heartbeat(process)
        presence.report(match.id, process, Audience(watching=1))
    time.skip(10)
    presence.heartbeat("alive")
    presence.forget_dead_processes("sweeper")
    assert list(read_table(match.id).audiences) == ["alive"]


def test_a_start_leaves_out_those_who_are_not_present(time):
    match, ann, *_ = seated(["Ann", "Bob", "Cy"])
    arrive(match, seats=0b101)
    lobby.start(match.id, ann.id)
    table = read_table(match.id)
    assert [seat.name for seat in table.seats] == ["Ann", "Cy"]
    assert table.phase(time.now) == "countdown"


def lobby_that_ann_has_closed():
    match, ann, bob, cy = seated(["Ann", "Bob", "Cy"], seats=4)
    arrive(match)
    arrive(match, seats=0b110)
    return match, ann, bob, cy


def test_a_host_who_has_just_gone_is_still_the_host(time):
    match, _, bob, _ = lobby_that_ann_has_closed()
    time.skip(19.9)
    with pytest.raises(Refused, match="Only the host"):
        lobby.start(match.id, bob.id)


def test_someone_who_is_present_takes_over_after_twenty_seconds(time):
    match, _, bob, _ = lobby_that_ann_has_closed()
    time.skip(20)
    lobby.start(match.id, bob.id)
    assert [seat.name for seat in read_table(match.id).seats] == ["Bob", "Cy"]


def test_the_next_in_line_is_passed_over_if_they_are_away_too(time):
    match, *_ = lobby_that_ann_has_closed()
    time.skip(20)
    assert arrive(match, seats=0b100).host(time.now).name == "Cy"


def test_a_host_who_comes_back_from_sending_the_link_is_the_host_again(time):
    match, *_ = lobby_that_ann_has_closed()
    time.skip(60)
    assert arrive(match).host(time.now).name == "Ann"


def test_of_several_with_one_name_the_account_keeps_it_unnumbered(time):
    match, *_ = seated(["Ann", "ann", account("Ann")])
    assert [seat.name for seat in read_table(match.id).seats] == ["Ann (2)", "ann (3)", "Ann"]
