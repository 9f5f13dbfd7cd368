"""Find the friendly deals that a browser keeps for playing with no network. `make drills` runs this."""

import json
import random
from itertools import islice
from pathlib import Path

from games.core.rules.cards import DECK
from games.core.rules.deal import Deal
from games.core.rules.rule import Rule
from games.core.solver.casual import par
from games.core.solver.dealer import is_friendly
from games.core.solver.shelf import OFFLINE_DEALS

KEPT = 100


def friendly_deals():
    chance = random.Random("offline")
    while True:
        deal = Deal.unpack(" ".join(chance.sample(sorted(DECK), len(DECK))))
        if is_friendly(deal, Rule.STANDARD):
            yield deal


def main():
    lines = [json.dumps([deal.pack(), par(deal, Rule.STANDARD)]) for deal in islice(friendly_deals(), KEPT)]
    Path(str(OFFLINE_DEALS)).write_text("[\n" + ",\n".join(lines) + "\n]\n")


if __name__ == "__main__":
    main()
