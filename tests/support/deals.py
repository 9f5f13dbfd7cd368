"""Deals and lines that tests know by heart, all under the standard rule."""

import json
from pathlib import Path

from hypothesis import strategies

from games.core.rules.deal import LAST_DEAL, Deal
from games.core.rules.position import Position
from games.core.rules.rule import Rule

# Deal 19:   KC 8S 3D 2H 5C AD 9H     waste: QD
#            8H JH 6C 5S 9C 2D 4S     stock: TC JD 7S AC 8D KH AS 3C 4C QH 5H 2C 6S 9S 4D 6D
#            QS TH AH 7H 4H 7D 9D
#            7C JC 3S 6H KD 8C TD
#            2S JS 3H TS KS 5D QC
DEAL = 19
CARDS = Deal.numbered(DEAL)
RUN = "27222772"  # eight plays with no draw
CLEAR = "5d24275d77dd1353764165221d41627dd63dd435d1dd346"  # scores -4
STUCK = "d" * 16 + "6"

# Deal 2 can be cleared only with the whole stock.
CLEAR_OF_DEAL_2 = "3d221d644d7436d5d1d1d6772346d217dd55dd5d645dd313d27"

REFERENCE = [json.loads(line) for line in (Path(__file__).parents[1] / "data/reference-deals.jsonl").open()]

deals = strategies.integers(1, LAST_DEAL).map(Deal.numbered)
rules = strategies.sampled_from(Rule)


def showing(exposed, *, waste, stock="", rule=Rule.STANDARD):
    """A position from its columns, each written buried card first: "JH/TS 4C" has a ten lying on a Jack."""
    columns = tuple(tuple(column.split("/")) for column in exposed.split())
    return Position.opening(Deal(columns, waste, tuple(stock.split())), rule)


def random_line(position, random, length=99):
    """Legal moves to the end of the hand or up to that length, mostly plays where there are any."""
    line = ""
    while len(line) < length and not position.is_over:
        moves = position.legal_moves()
        move = random.choice(moves if random.random() < 0.2 else moves[:-1] or moves)
        line, position = line + move, position.after(move)
    return line
