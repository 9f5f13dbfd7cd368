"""Who is sent what. The players of `table_with` have the ids 1, 2 and so on."""

from msgspec.structs import replace

from games.core.names.labels import Person
from games.core.protocol.table import Audience
from games.live.room import Mover, Room
from tests.support.sockets import Listener
from tests.support.tables import START, table_with

NOW = START + 60_000


def room_with(*sockets):
    room = Room(table_with("", ""), "here")
    for socket in sockets:
        room.admit(socket)
    room.deliveries(room.table, NOW)
    return room


def post_for(socket, deliveries):
    return [type(message).__name__ for sockets, message in deliveries if socket in sockets]


def test_a_newcomer_gets_a_state_that_the_others_do_not():
    first, second = Listener(), Listener()
    room = room_with(first)
    room.admit(second)
    deliveries = room.deliveries(room.table, NOW)
    assert post_for(second, deliveries) == ["State"]
    assert post_for(first, deliveries) == []


def test_a_mover_is_answered_first_and_their_other_tab_is_told():
    mover, tab = Listener(1), Listener(1)
    deliveries = room_with(mover, tab, Listener(2)).deliveries(table_with("2", ""), NOW, Mover(mover, None))
    assert post_for(mover, deliveries) == post_for(mover, deliveries[:1]) == ["Ack"]
    assert post_for(tab, deliveries) == ["SeatNews"]


def test_a_crowd_shares_one_message():
    crowd = [Listener() for _ in range(50)]
    (delivery,) = room_with(*crowd).deliveries(table_with("2", ""), NOW)
    assert set(delivery.sockets) == set(crowd)


def test_an_old_reading_is_no_news():
    room = room_with(Listener())
    room.deliveries(table_with("27", ""), NOW)
    assert room.deliveries(table_with("2", ""), NOW) == []


def test_a_player_who_loses_their_seat_becomes_a_spectator():
    room = room_with(bob := Listener(2))
    (delivery,) = room.deliveries(replace(room.table, revision=1, seats=room.table.seats[:1]), NOW)
    assert list(delivery.sockets) == [bob]
    assert delivery.message.you is None
    assert room.audience == Audience(seats=0, watching=1)


def test_a_room_that_everyone_has_left_has_no_audience():
    room = room_with(ann := Listener(1))
    assert room.audience == Audience(seats=0b01)
    room.release(ann)
    assert room.audience is None


def test_a_newcomer_is_sent_the_names_of_their_own_reading():
    room = room_with(Listener())
    room.admit(newcomer := Listener())
    renamed = replace(
        room.table, seats=tuple(replace(seat, person=Person(seat.player_id, "Renamed")) for seat in room.table.seats)
    )
    (state,) = [message for sockets, message in room.deliveries(renamed, NOW) if newcomer in sockets]
    assert state.seats[0].name == "Renamed"
