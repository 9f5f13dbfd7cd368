"""Rate a race. The caller holds the match's lock."""

from collections import Counter
from collections.abc import Sequence
from itertools import combinations, groupby

from games.core.clock import DAY_MS
from games.core.protocol.table import Table
from games.core.rules.skill import Skill, after_race
from games.models import Rating, Seat
from games.models.locks import lock_ratings

PAIR_CAP = 10  # rated races between the same two players in one UTC day


def within_cap(table: Table, now: int) -> bool:
    """Say whether every pair at this table may still have a rated race today."""
    lock_ratings()
    players = [seat.player_id for seat in table.seats]
    today = Seat.objects.filter(player__in=players, match__rated=True, match__begun_at__gte=now - now % DAY_MS)
    races = groupby(today.order_by("match", "player").values_list("match", "player"), key=lambda row: row[0])
    met = Counter(pair for _, rows in races for pair in combinations([player for _, player in rows], 2))
    return all(times < PAIR_CAP for times in met.values())


def rate(table: Table, places: Sequence[int]) -> None:
    lock_ratings()
    known = Rating.objects.in_bulk([seat.player_id for seat in table.seats])
    ratings = [known.get(seat.player_id) or Rating(player_id=seat.player_id) for seat in table.seats]
    after = after_race([Skill(rating.mu, rating.sigma) for rating in ratings], places)
    for seat, rating, new in zip(table.seats, ratings, after, strict=True):
        before = rating.points
        rating.mu, rating.sigma, rating.races = new.mu, new.sigma, rating.races + 1
        if not seat.person.is_deleted:
            rating.save()
        Seat.objects.filter(id=seat.id).update(rating=rating.points, rating_change=rating.points - before)
