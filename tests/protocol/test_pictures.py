"""From what a viewer last saw, and what they may see now, to their messages."""

import json

import pytest
from msgspec.structs import replace

from games.core.names.labels import Person
from games.core.protocol.outbound import encode
from games.core.protocol.pictures import messages, picture
from games.core.protocol.table import Audience
from tests.support.tables import START, table_with

NOW, BOTH = START + 60_000, 0b11


def told(before, after, viewer=0, present=BOTH, later=NOW):
    shown = picture(before, viewer, BOTH, NOW)
    return [json.loads(encode(each, later)) for each in messages(shown, picture(after, viewer, present, later, shown))]


def kinds(news):
    return [message["type"] for message in news]


def revised(table, **changes):
    return replace(table, revision=table.revision + 1, **changes)


def test_the_first_picture_is_a_state():
    assert [type(each).__name__ for each in messages(None, picture(table_with("", ""), 0, BOTH, NOW))] == ["State"]


def test_the_clock_alone_is_no_news():
    table = table_with("2", "d", done=[1])
    assert told(table, revised(table), later=NOW + 900) == []


def test_times_are_sent_from_the_moment_of_sending():
    (state,) = messages(None, picture(table_with("", ""), 0, BOTH, NOW))
    sent = json.loads(encode(state, NOW + 1000))
    assert sent.items() >= {"starts_in_ms": 0, "elapsed_ms": 61_000, "ends_in_ms": 539_000}.items()


def test_a_move_is_one_seat_message():
    (message,) = told(table_with("", ""), table_with("", "2"))
    assert message.items() >= {"type": "seat", "seat": 1, "moves": "2", "left": 34}.items()


@pytest.mark.parametrize(
    "change",
    [
        {"person": Person(2, "Bo")},
        {"person": Person(2, "Seat 1", "bo")},
        {"ready": True},
        {"total": 3},
        {"wins": 2},
        {"wants_rematch": True},
    ],
)
def test_any_change_to_a_seat_is_a_new_state(change):
    table = table_with("", "")
    assert kinds(told(table, revised(table, seats=(table.seats[0], replace(table.seats[1], **change))))) == ["state"]


def test_a_change_of_terms_is_a_new_state():
    table = table_with("", "")
    assert kinds(told(table, revised(table, rated=True))) == ["state"]


def test_a_lost_connection_is_a_new_state():
    table = table_with("", "")
    (state,) = told(table, table, present=0b01)
    assert [seat["connected"] for seat in state["seats"]] == [True, False]


def test_a_spectators_arrival_is_only_a_count():
    table = table_with("", "")
    assert told(table, replace(table, audiences={"here": Audience(watching=1)})) == [{"type": "watching", "count": 1}]


@pytest.mark.parametrize(("viewer", "expected"), [(0, ["state", "rematch"]), (None, ["state"])])
def test_a_rematch_is_told_to_the_racers_alone(viewer, expected):
    table = table_with("", "")
    assert kinds(told(table, revised(table, rematch="222222222"), viewer)) == expected


def test_a_blind_line_that_was_sent_is_not_taken_back_when_its_viewer_finishes():
    lines = ("ddd", "2d2d", "")
    news = told(table_with(*lines, blind=True), revised(table_with(*lines, blind=True, done=[0])))
    assert [message["moves"] for message in news if message["seat"] == 1] == ["2d2d"]
