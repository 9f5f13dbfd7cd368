"""Each date's contest is opened by the first who plays it."""

from contextlib import suppress

from django.db import IntegrityError, transaction

from games.core.rules.deal import Deal
from games.core.rules.rule import Rule
from games.core.solver.casual import ease
from games.core.solver.dealer import Quality
from games.matches import deals
from games.matches.opening import ready_seat
from games.matches.terms import Terms
from games.matches.ways import DAILY
from games.models import Day, Match, Player
from games.play.contests.entering import enter, open_contest

CANDIDATES = 5
RANK_BY_WEEKDAY = (0, 1, 2, 2, 3, 4, 1)  # From Monday on, this is which candidate a day gets. The easiest is 0.


def play_the_daily(player: Player, today: int) -> Match:
    """Return the player's match on the daily deal, making it if need be. `today` is by the player's own calendar."""
    day = _get_or_open_day(today)
    return enter(day.contest, ready_seat(player), Terms(DAILY, quality=Quality(day.quality))).match


def _get_or_open_day(number: int) -> Day:
    if not Day.objects.filter(number=number).exists():
        day, spare = Day(number, quality=Quality.FRIENDLY), deals.secret(Rule.STANDARD, Quality.FRIENDLY, CANDIDATES)
        spare.sort(key=lambda deal: -ease(Deal.numbered(deal.number), Rule.STANDARD))
        chosen = spare[RANK_BY_WEEKDAY[day.date.weekday()]]
        with suppress(IntegrityError), transaction.atomic():  # Another request may have opened the day first.
            day.contest = open_contest(day.get_absolute_url(), Rule.STANDARD, 0, [chosen], sealed_until=day.ends_at)
            day.save(force_insert=True)
            spare.remove(chosen)
        deals.stock(Rule.STANDARD, Quality.FRIENDLY, *spare)
    return Day.objects.select_related("contest").get(number=number)
