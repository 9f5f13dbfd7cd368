"""Get deals for new matches, from a stock kept ready. Never get one inside a transaction, since it may wait."""

from django.db.models import Count

from games.core.rules.rule import Rule
from games.core.solver import dealer
from games.core.solver.dealer import Quality, Solved
from games.infrastructure.jobs import DEALS, INTERACTIVE, Busy
from games.models import StockedDeal

STOCK = {(rule, quality): 10 for quality in (Quality.EASY, Quality.FRIENDLY, Quality.WINNABLE) for rule in Rule}
STOCK[Rule.STANDARD, Quality.FRIENDLY] = 120  # a round of three for each of a class
STOCK[Rule.WRAP, Quality.EASY] = 40  # a relaxed hand for each of a class


def chosen(number: int, rule: Rule) -> Solved:
    return INTERACTIVE.run(dealer.solved, number, rule)


def secret(rule: Rule, quality: Quality, count: int = 1) -> list[Solved]:
    """Take `count` secret deals from the stock, and search now for any that it lacks."""
    stocked = [deal for _ in range(count) if (deal := _take(rule, quality))]
    if len(stocked) == count:
        return stocked
    try:
        return stocked + DEALS.run(dealer.find_some, rule, quality, count - len(stocked))
    except Busy:
        stock(rule, quality, *stocked)
        raise


def most_wanted() -> tuple[Rule, Quality] | None:
    """Return the kind of deal that the stock has fewest of, among those that are short, or None if it is full."""
    counts = StockedDeal.objects.values_list("rule", "quality").annotate(Count("id"))
    held = {row[:2]: row[2] for row in counts}
    short = [kind for kind, wanted in STOCK.items() if held.get(kind, 0) < wanted]
    return min(short, key=lambda kind: held.get(kind, 0), default=None)


def stock(rule: Rule, quality: Quality, *deals: Solved) -> None:
    """Add deals to the stock: new ones, or ones that were taken for a match which another request made first."""
    StockedDeal.objects.bulk_create(
        StockedDeal(rule=rule, quality=quality, deal=str(number), best=best, best_line=line)
        for number, best, line in deals
    )


def _take(rule: Rule, quality: Quality) -> Solved | None:
    while stocked := StockedDeal.objects.filter(rule=rule, quality=quality).order_by("id").first():
        # Of two processes that found the same one, only one deletes it.
        if StockedDeal.objects.filter(id=stocked.id).delete()[0]:
            return Solved(int(stocked.deal), stocked.best, stocked.best_line)
    return None
