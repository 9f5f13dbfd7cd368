from argparse import ArgumentParser
from typing import Any

import msgspec

from games.core.rules.cards import face
from games.core.rules.deal import Deal
from games.core.rules.line import DRAW
from games.core.rules.position import Position
from games.core.rules.rule import Rule
from games.core.solver.exact import solve
from golfsite.management.deal_numbers import DealsCommand


class Command(DealsCommand):
    help = "Print the best score of each deal, and a line that reaches it."

    def add_arguments(self, parser: ArgumentParser) -> None:
        super().add_arguments(parser)
        parser.add_argument("--rule", type=str.lower, choices=[rule.value for rule in Rule], default="standard")

    def describe(self, number: int, options: dict[str, Any]) -> str:
        position = Position.opening(Deal.numbered(number), Rule(options["rule"]))
        best, moves = solve(position)
        if options["json"]:
            solution = {"deal": str(number), "rule": position.rule, "best": best, "moves": moves}
            return msgspec.json.encode(solution).decode()
        outcome = f"a clear with {-best} to spare" if best <= 0 else "it cannot be cleared"
        text = f"Deal {number}, {position.rule} rule: best {best}, {outcome}. The number after a card is its column.\n"
        text += f"  waste {face(position.waste):>3} "
        for move in moves:
            position = position.after(move)
            text += f"\n  draw  {face(position.waste):>3} " if move == DRAW else f" {face(position.waste)}({move})"
        return f"{text}\n\n"
