"""Enter a player in a day's contest, which is opened by the first who plays it."""

from contextlib import suppress
from datetime import tzinfo

from django.db import IntegrityError, transaction

from games.core import clock
from games.core.rules.deal import Deal
from games.core.rules.rule import Rule
from games.core.solver.bots import Level
from games.core.solver.casual import ease
from games.core.solver.dealer import Quality
from games.matches import deals
from games.matches.bots import bot
from games.matches.opening import open_match, ready_seat, seats_for
from games.matches.terms import Terms
from games.matches.ways import DAILY
from games.models import Day, Match, Player
from games.play.contests.entering import enter, open_contest

CANDIDATES = 5
RANK_BY_WEEKDAY = (0, 1, 2, 2, 3, 4, 1)  # From Monday on, this is which candidate a day gets. The easiest is 0.


def play_the_daily(player: Player, zone: tzinfo) -> Match:
    """Return the player's match on today's deal by their own calendar, making it if need be."""
    day = open_day(clock.day_of(clock.now(), zone))
    _seat_the_bots(day)
    return enter(day.contest, ready_seat(player), Terms(DAILY, quality=Quality(day.quality)), zone=str(zone)).match


def catch_up_on(player: Player, number: int) -> Match:
    """Return the player's match on a past day's deal. If they have none, or it expired, make one that is late.

    Its cards may be known by now, so it is off the record, as on a deal that was chosen.
    """
    day = open_day(number)
    _seat_the_bots(day)
    (deal,) = day.contest.solved()
    with transaction.atomic():
        day.contest.entries.filter(player=player, score=None, match__finished_at__isnull=False).delete()
        terms = Terms(DAILY, deal=deal.number, quality=Quality(day.quality), private=True)
        return enter(day.contest, ready_seat(player), terms, is_late=True).match


def open_day(number: int) -> Day:
    """Return a day with its contest, choosing its deal if nobody has played it yet."""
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


def _seat_the_bots(day: Day) -> None:
    """Have the three bots play a day's deal, once. They race each other in a match that is sealed like an attempt."""
    if day.bots_match_id is None:
        terms = Terms(DAILY, Rule(day.contest.rule), len(Level), seconds=0, quality=Quality(day.quality), private=True)
        seats = seats_for([bot(level) for level in Level])
        with transaction.atomic():
            if Day.objects.select_for_update(no_key=True).filter(number=day.number, bots_match=None).exists():
                match = open_match(terms, day.contest.solved(), seats, contest=day.contest)
                Day.objects.filter(number=day.number).update(bots_match=match)
