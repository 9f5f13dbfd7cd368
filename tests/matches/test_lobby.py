from contextlib import suppress
from functools import partial

import pytest

from games.matches import lobby, presence
from games.matches.rematch import rematch
from games.matches.tables import find_table, read_table
from games.models import Match
from games.players.guests import new_guest
from games.protocol.refusals import Refused
from games.protocol.table import Audience
from tests.support.deals import CLEAR
from tests.support.matches import account, arrive, at_once, move, racing, seated, stop

pytestmark = pytest.mark.django_db(transaction=True)


def test_the_race_waits_for_a_third_friend_until_the_host_starts_it(time):
    match, ann, bob = seated(seats=3)
    arrive(match)
    lobby.ready(match.id, ann.id)
    lobby.ready(match.id, bob.id)
    with pytest.raises(Refused, match="Only the host"):
        lobby.start(match.id, bob.id)
    assert read_table(match.id).phase(time.now) == "lobby"
    lobby.start(match.id, ann.id)
    assert read_table(match.id).hole.starts_at == time.now + 3000
    with pytest.raises(Refused, match="begun"):
        lobby.join(match.id, new_guest("Cy"))


def test_the_last_seat_goes_to_one_of_those_who_rush_for_it(time):
    match, _ = seated(["Ann"], seats=2)

    def join(player):
        with suppress(Refused):
            lobby.join(match.id, player)

    at_once(*(partial(join, new_guest(name)) for name in "BCDE"))
    assert len(read_table(match.id).seats) == 2


def test_only_the_host_frees_anothers_seat_and_the_longest_seated_becomes_host(time):
    match, ann, bob, _ = seated(["Ann", "Bob", "Cy"])
    with pytest.raises(Refused):
        lobby.leave(match.id, bob.id, 2)
    lobby.leave(match.id, ann.id, 0)
    lobby.join(match.id, new_guest("Di"))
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
        presence.beat(process)
        presence.report(match.id, process, Audience(watching=1))
    time.skip(10)
    presence.beat("alive")
    presence.forget_dead_processes("sweeper")
    assert list(read_table(match.id).audiences) == ["alive"]


def test_two_who_press_rematch_at_once_get_one_match_with_both_in_it(time):
    match, ann, bob = racing(time, seconds=120)
    move(match, bob, CLEAR)
    stop(match, ann)
    (code,) = set(at_once(partial(rematch, match.id, ann.id), partial(rematch, match.id, bob.id)))
    table = arrive(find_table(code))
    assert Match.objects.count() == 2
    assert [(seat.name, seat.wins) for seat in table.seats] == [("Ann", 0), ("Bob", 1)]
    assert (table.phase(time.now), table.seconds, table.chosen) == ("countdown", 120, False)
    assert table.hole.deal != read_table(match.id).hole.deal


def test_nobody_is_dragged_into_a_rematch_but_the_others_can_go_on_without_them(time):
    match, ann, bob, cy = racing(time, ["Ann", "Bob", "Cy"])
    with pytest.raises(Refused, match="after the result"):
        rematch(match.id, bob.id)
    stop(match, ann, bob, cy)
    following = find_table(rematch(match.id, bob.id)).id
    rematch(match.id, cy.id)
    arrive(read_table(following))
    with pytest.raises(Refused, match="Ann is not ready"):
        lobby.start(following, bob.id)
    lobby.leave(following, bob.id, 0)
    lobby.start(following, bob.id)
    assert [seat.name for seat in read_table(following).seats] == ["Bob", "Cy"]


def test_a_rematch_waits_for_an_asker_who_never_opened_its_lobby(time):
    match, ann, bob = racing(time, [account("Ann"), account("Bob")], rated=True)
    stop(match, ann, bob)
    following = find_table(rematch(match.id, ann.id))
    time.skip(3600)
    arrive(following, seats=0b10)
    lobby.ready(following.id, bob.id)
    assert not read_table(following.id).has_begun
    assert arrive(following, seats=0b11).has_begun


def test_the_host_cannot_start_with_a_friend_who_is_away(time):
    match, ann, _ = seated(seats=3)
    arrive(match, seats=0b01)
    with pytest.raises(Refused, match="Bob is away"):
        lobby.start(match.id, ann.id)


def test_a_race_in_which_all_tie_adds_to_nobodys_tally(time):
    match, ann, bob = racing(time)
    stop(match, ann, bob)
    assert [seat.wins for seat in find_table(rematch(match.id, ann.id)).seats] == [0, 0]


def test_two_of_one_name_are_told_apart_and_the_account_keeps_it(time):
    match, *_ = seated(["Ann", "ann", account("Ann")])
    assert [seat.name for seat in read_table(match.id).seats] == ["Ann (2)", "ann (3)", "Ann"]
