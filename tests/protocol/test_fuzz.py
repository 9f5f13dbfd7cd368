"""Whatever is sent, it is refused or understood, and what is stored is always a legal line."""

import json
from contextlib import suppress

from hypothesis import given, settings
from hypothesis import strategies as some

from games.core.protocol.codes import parse_code
from games.core.protocol.inbound import Inbound, parse
from games.core.protocol.judge import judge
from games.core.protocol.refusals import Refused
from games.core.rules.deal import LAST_DEAL, BadDealNumber, parse_number
from games.core.rules.position import Position
from games.matches.ways import FRIENDS, PRACTICE
from tests.support.deals import CARDS, CLEAR
from tests.support.tables import START, table_with

text = some.text(some.characters(), max_size=40)
values = some.recursive(
    some.none() | some.booleans() | some.integers() | some.floats() | text, some.lists, max_leaves=4
)
kinds = some.sampled_from(["move", "stop", "leave", "bot", "hint", "ready"])
messages = some.fixed_dictionaries({"type": kinds}, optional=dict.fromkeys(["hole", "moves", "seat", "level"], values))
lines = some.builds(
    lambda at, rest: CLEAR[:at] + rest, some.integers(0, len(CLEAR)), some.text("1234567ddduu", max_size=30)
)


@settings(max_examples=500)
@given(text | messages.map(json.dumps), some.integers(0, 80), text)
def test_any_frame_is_a_message_or_a_refusal(frame, cut, splice):
    for sent in (frame, frame[:cut] + splice + frame[cut:]):
        with suppress(Refused):
            assert isinstance(parse(sent), Inbound)


@settings(max_examples=500)
@given(lines, some.integers(0, len(CLEAR)), some.sampled_from([FRIENDS, PRACTICE]))
def test_any_line_leaves_a_legal_one_stored(line, made, kind):
    table = table_with(CLEAR[:made], way=kind)
    hand, rejection = judge(table, table.seats[0].hand, 1, line, START + 60_000)
    assert hand.moves.startswith(CLEAR[:made])
    assert hand.position == Position.reached(CARDS, table.rule, hand.moves)
    assert len(hand.times) == len(hand.moves)
    assert (rejection is None) == hand.moves.startswith(line)


@given(text | some.text("0123456789,.# -²٣", max_size=30))
def test_any_typed_text_is_a_code_a_deal_or_neither(typed):
    assert (code := parse_code(typed)) is None or parse_code(code) == code
    with suppress(BadDealNumber):
        assert 1 <= parse_number(typed) <= LAST_DEAL
