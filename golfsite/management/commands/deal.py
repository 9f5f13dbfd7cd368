from typing import Any

import msgspec

from games.core.rules.cards import face
from games.core.rules.deal import Deal
from golfsite.management.deal_numbers import DealsCommand


class Command(DealsCommand):
    help = "Print deals."

    def describe(self, number: int, options: dict[str, Any]) -> str:
        deal = Deal.numbered(number)
        if options["json"]:
            cards = {"deal": str(number), "columns": deal.columns, "waste": deal.waste, "stock": deal.stock}
            return msgspec.json.encode(cards).decode()
        rows = (" ".join(f"{face(card):>3}" for card in row) for row in zip(*deal.columns, strict=True))
        piles = (f"Waste: {face(deal.waste)}", f"Stock: {' '.join(map(face, deal.stock))}")
        return "\n".join((f"Deal {number}", *rows, *piles, "\n"))
