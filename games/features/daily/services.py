"""Each date's contest is opened by the first who plays it."""

from django.db import IntegrityError, transaction

from games.contests.entering import enter, open_contest
from games.matches import deals
from games.matches.opening import ready_seat
from games.matches.terms import Terms
from games.models import Day, Match, Player
from games.rules.rule import Rule
from games.solver.dealer import Quality
from games.ways import DAILY


def play_the_daily(player: Player, today: int) -> Match:
    """Give the player's match on the daily deal, making it if need be. `today` is by the player's own calendar."""
    return enter(_get_or_open_day(today).contest, ready_seat(player), Terms(DAILY, quality=Quality.WINNABLE)).match


def _get_or_open_day(number: int) -> Day:
    if not Day.objects.filter(number=number).exists():
        day, deal = Day(number), deals.secret(Rule.STANDARD, Quality.WINNABLE)
        try:
            with transaction.atomic():
                day.contest = open_contest(day.get_absolute_url(), Rule.STANDARD, 0, deal, sealed_until=day.ends_at)
                day.save(force_insert=True)
        except IntegrityError:  # Another request opened the day first, so this deal goes back into stock.
            deals.stock(Rule.STANDARD, Quality.WINNABLE, *deal)
    return Day.objects.select_related("contest").get(number=number)
