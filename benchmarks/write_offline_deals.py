"""Find the friendly deals that a browser keeps for playing with no network. `make drills` runs this."""

import json
import random
from itertools import islice
from pathlib import Path

from games.rules.cards import DECK
from games.rules.deal import Deal
from games.rules.rule import Rule
from games.solver.casual import par
from games.solver.dealer import is_friendly
from games.solver.shelf import OFFLINE_DEALS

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
