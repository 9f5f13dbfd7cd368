import msgspec
import pytest

from games.infrastructure.bus.notices import Broadcast, Changed, Moved, SessionsEnded, pack, unpack


def test_notices_come_through_as_they_were_sent():
    notices = [Moved(1, 2, 3, "2d", (10, 20)), Changed(1, 2, 3), SessionsEnded(4), Broadcast("club 1", "{}")]
    assert unpack(pack(notices)) == notices


@pytest.mark.parametrize("unknown", [[99, "new"], [1, "a changed shape"], {"type": "new"}])
def test_a_notice_that_cannot_be_read_is_skipped_and_its_neighbours_are_not(unknown):
    assert unpack(msgspec.msgpack.encode([SessionsEnded(1), unknown, SessionsEnded(2)])) == [
        SessionsEnded(1),
        SessionsEnded(2),
    ]


def test_a_known_notice_with_a_further_field_is_read():
    assert unpack(msgspec.msgpack.encode([[3, 7, "more"]])) == [SessionsEnded(7)]


def test_a_batch_that_cannot_be_read_is_empty():
    assert unpack(b"\xc1") == []
