"""Deals for new matches, from a stock that is kept ready. Never call these inside a transaction: they may wait."""

from django.db.models import Count

from games.jobs import PROMPT
from games.models import StockedDeal
from games.rules.rule import Rule
from games.solver import dealer
from games.solver.dealer import Quality, Solved

STOCK = {(rule, quality): 10 for quality in (Quality.FRIENDLY, Quality.WINNABLE) for rule in Rule}
STOCK[Rule.STANDARD, Quality.FRIENDLY] = 40


def chosen(number: int, rule: Rule) -> Solved:
    return PROMPT.run(dealer.solved, number, rule)


def secret(rule: Rule, quality: Quality, count: int = 1) -> list[Solved]:
    """A friendly deal takes a hundred tries to find, so when the stock is out a winnable one stands in."""
    fallback = Quality.ANY if quality is Quality.ANY else Quality.WINNABLE
    return [
        _take(rule, quality) or _take(rule, fallback) or PROMPT.run(dealer.find, rule, fallback) for _ in range(count)
    ]


def most_wanted() -> tuple[Rule, Quality] | None:
    """The kind of deal of which the stock has fewest, among those that are short."""
    held = {row[:2]: row[2] for row in StockedDeal.objects.values_list("rule", "quality").annotate(Count("id"))}
    short = [kind for kind, wanted in STOCK.items() if held.get(kind, 0) < wanted]
    return min(short, key=lambda kind: held.get(kind, 0), default=None)


def stock(rule: Rule, quality: Quality, deal: Solved) -> None:
    StockedDeal.objects.create(rule=rule, quality=quality, deal=str(deal.number), best=deal.best, best_line=deal.line)


def _take(rule: Rule, quality: Quality) -> Solved | None:
    while stocked := StockedDeal.objects.filter(rule=rule, quality=quality).order_by("id").first():
        # Of two processes that found the same one, only one deletes it.
        if StockedDeal.objects.filter(id=stocked.id).delete()[0]:
            return Solved(int(stocked.deal), stocked.best, stocked.best_line)
    return None
