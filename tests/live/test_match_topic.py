"""What a match's topic does about news from other processes."""

import pytest
from msgspec.structs import replace

from games.core.protocol.table import Audience
from games.infrastructure.bus import bus
from games.infrastructure.bus.notices import Changed, Moved
from games.live.match_topic import MatchTopic
from tests.support.sockets import run
from tests.support.tables import table_with


def after(*news, lines=("2", "")):
    """The topic, and the matches that it asked to have read again."""
    stale = []
    topic = MatchTopic(table_with(*lines), on_empty=lambda topic: None, on_stale=stale.append)
    for each in news:
        run(topic.take(each))
    return topic, stale


def test_a_move_is_taken_in_without_a_reading():
    topic, stale = after(Moved(1, 0, 1, "d", (500,)))
    assert [seat.hand.moves for seat in topic.table.seats] == ["2", "d"]
    assert stale == []


@pytest.mark.parametrize("notice", [Changed(1, 1, 0), Changed(1, 0, 1), Moved(1, 1, 1, "d", (500,))])
def test_a_newer_revision_of_either_kind_calls_for_a_reading(notice):
    assert after(notice)[1] == [1]


def test_a_revision_that_is_known_does_not():
    assert after(Changed(1, 0, 0))[1] == []


def test_a_process_that_has_just_come_is_sent_the_lines_that_it_may_have_missed(monkeypatch):
    sent = []
    monkeypatch.setattr(bus, "send", lambda notice, processes: sent.extend((notice, each) for each in processes))
    after(replace(table_with("", ""), audiences={"new": Audience(watching=1)}, presence_revision=1))
    assert sent == [(Moved(1, 0, 0, "2", (1000,)), "new")]
