"""Give a player their match for a hole. The first try is a race against ghosts, and later tries are practice."""

from itertools import accumulate, pairwise

from django.db import transaction

from games.core import clock
from games.core.solver.dealer import Quality
from games.features.course import queries
from games.features.practice.services import start_again
from games.matches.bots import bot
from games.matches.opening import Recording, ready_seat
from games.matches.terms import Terms
from games.matches.ways import COURSE, LATER_TRY
from games.models import CourseHole, Hand, Match, Player, Scorecard
from games.models.hole import pack_times, unpack_times
from games.models.locks import require_active
from games.play.contests.entering import enter
from games.play.contests.standings import entry_of
from games.play.course import holes
from games.play.course.progress import progress_on

LONGEST_PAUSE_MS = 6_000  # A ghost thinks no longer than this, even if its player put the hand down for a day.


def play(player: Player, course: int, number: int) -> Match:
    """Return the player's open try at a hole, or else a new one. Never call this inside a transaction."""
    progress = progress_on(course, player)
    progress.require_open(number)
    hole = holes.laid_out(course, number)
    assert hole.contest is not None
    quality = Quality(hole.quality)
    if progress.has_finished(number):
        return queries.open_try(player, hole) or start_again(player, Terms(LATER_TRY, quality=quality), hole.contest)
    if entry := entry_of(hole.contest, player.id):
        return entry.match
    ghosts = _ghosts(player, hole)
    with transaction.atomic():
        require_active(player.id)
        _, is_new = Scorecard.objects.get_or_create(player=player, course=course, defaults={"played_at": clock.now()})
        if is_new and (following := progress.course.following):
            holes.ask_for(following.number)
        terms = Terms(COURSE, quality=quality, blind=True, private=True)
        return enter(hole.contest, ready_seat(player), terms, ghosts).match


def mark_news_as_seen(player: Player, course: int) -> None:
    Scorecard.objects.filter(player=player, course=course).update(seen_at=clock.now())


def _ghosts(player: Player, hole: CourseHole) -> list[Recording]:
    matches = [match_id for _, match_id in queries.latest_first_tries(player, hole)]
    hands = Hand.objects.filter(seat__match__in=matches, seat__ghost=False).select_related("seat").order_by("id")
    if recordings := [Recording.of(hand)._replace(times=_without_long_pauses(hand.times)) for hand in hands]:
        return recordings
    return [Recording(bot(holes.plan_of(hole).bot).id, hole.bot_moves, hole.bot_times)]


def _without_long_pauses(times: str) -> str:
    pauses = (min(later - earlier, LONGEST_PAUSE_MS) for earlier, later in pairwise((0, *unpack_times(times))))
    return pack_times(tuple(accumulate(pauses)))
