"""The offline table must play by the server's rules, so tests/js/solitaire.test.js checks it against the same file."""

import json
from pathlib import Path

import pytest

from games.core.protocol.table import Hand
from games.core.rules.deal import Deal
from games.core.rules.position import Position
from games.core.rules.rule import Rule

VECTORS = json.loads((Path(__file__).parents[1] / "data/offline-hands.json").read_text())


def test_the_vectors_have_the_rule_that_the_offline_table_is_sent():
    assert VECTORS["fits"] == Rule.STANDARD.fits


@pytest.mark.parametrize("vector", VECTORS["hands"], ids=lambda vector: f"{vector['deal']}-{vector['line']}")
def test_a_line_has_the_waste_the_moves_and_the_ending_that_the_vectors_say(vector):
    position = Position.reached(Deal(**VECTORS["deals"][str(vector["deal"])]), Rule.STANDARD, vector["line"])
    ending = Hand(1, vector["line"], (), position).played_out
    assert (position.waste, "".join(position.legal_moves())) == (vector["waste"], vector["legal"])
    assert (ending, position.score if ending else None) == (vector["ending"], vector["score"])
