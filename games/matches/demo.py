"""Give a demo site a history of races that the bots really play, dated over the last weeks."""

import random

from django.db import transaction

from games.core import clock
from games.core.rules.line import Line
from games.core.rules.rule import Rule
from games.core.solver.bots import Level, play
from games.core.solver.dealer import Quality
from games.matches.bots import bot
from games.matches.changes import revise
from games.matches.opening import create_match
from games.matches.tables import read_table
from games.matches.terms import FRIENDS_SECONDS, Terms
from games.models import Hand, Seat
from games.models.hole import pack_times


def play_a_past_race(days_ago: float, chance: random.Random) -> None:
    levels = chance.choice([chance.sample(list(Level), 2), list(Level), [*Level, chance.choice(list(Level))]])
    terms = Terms(rule=chance.choice([Rule.STANDARD, *Rule]), seats=len(levels), quality=Quality.WINNABLE)
    match = create_match(terms, *map(bot, levels))
    then = clock.now() - round(days_ago * clock.DAY_MS)
    with transaction.atomic():
        lines: dict[Level, list[Line]] = {level: [] for level in levels}
        for seat, level in zip(read_table(match.id).seats, levels, strict=True):
            line, times = play(seat.hand.position, level, seat.hand.id, lines[level])
            lines[level].append(line)
            Hand.objects.filter(id=seat.hand.id).update(moves=line, times=pack_times(times), wanted_at=None)
        Seat.objects.filter(match=match).update(ready=True)
        for moment in (then, then + FRIENDS_SECONDS * 1000):  # The first begins it, and the second settles it.
            revise(read_table(match.id), moment)
