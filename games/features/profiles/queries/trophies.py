"""Read the trophies that a player has won on the course, on the calendar and against the bots."""

from datetime import date
from typing import NamedTuple

from games.core.course.courses import NAMED, Course
from games.core.results.career import Meetings
from games.core.solver.bots import Level
from games.features.course.queries import stars_in_all
from games.features.daily.queries.months import full_months
from games.models import Player
from games.play.course.progress import Progress, progress_on

MONTHS_SHOWN = 12


class Trophies(NamedTuple):
    stars: int
    courses: tuple[Course, ...]  # the named ones that have been won
    further_courses: int  # how many have been won after those
    next_course: Progress
    months: list[date]
    bots: list[Player]  # those whom the player has beaten in a race


def trophies_of(player: Player, meetings: Meetings) -> Trophies:
    bots = Player.objects.filter(username__in=[level.code for level in Level], is_bot=True)
    beaten = {bot.level: bot for bot in bots if bot.id in meetings.ahead}
    return Trophies(
        stars=stars_in_all(player),
        courses=NAMED[: player.courses_won],
        further_courses=max(0, player.courses_won - len(NAMED)),
        next_course=progress_on(player.courses_won + 1, player),
        months=full_months(player)[:MONTHS_SHOWN],
        bots=[beaten[level.code] for level in Level if level.code in beaten],
    )
