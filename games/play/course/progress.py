"""Read how far players have got on the course. A score is that of a first try, and stars come from any try."""

from collections import defaultdict
from collections.abc import Collection
from dataclasses import dataclass
from typing import Any

from django.db.models import QuerySet

from games.core.course.courses import Course, course_numbered
from games.core.course.stars import ALL_STARS, HOLES, STARS_TO_WIN, is_won
from games.core.protocol.refusals import Cause, Refused
from games.models import CourseHole, Entry, Player, Scorecard
from games.models.prepared import prepared

Scores = dict[int, int | None]  # A score for each hole that has been begun, which is None while its hand is open.


@dataclass(frozen=True)
class Progress:
    """This is one player's progress on one course."""

    course: Course
    is_open: bool
    stars: int  # the bits that `games.core.course.stars` describes
    scores: Scores

    stars_to_win, all_stars = STARS_TO_WIN, ALL_STARS

    @property
    def star_count(self) -> int:
        return self.stars.bit_count()

    @property
    def stars_to_go(self) -> int:
        return max(0, STARS_TO_WIN - self.star_count)

    @property
    def is_won(self) -> bool:
        return is_won(self.stars)

    @property
    def next_hole(self) -> int | None:
        return first_unfinished(self.scores)

    @property
    def holes_finished(self) -> list[bool]:
        return [self.has_finished(hole) for hole in range(1, HOLES + 1)]

    def has_finished(self, hole: int) -> bool:
        return self.scores.get(hole) is not None

    def may_play(self, hole: int) -> bool:
        return self.is_open and (hole == 1 or hole in self.scores or self.has_finished(hole - 1))

    def require_open(self, hole: int) -> None:
        if not self.is_open:
            raise Refused(Cause.COURSE_CLOSED, stars=STARS_TO_WIN)
        if not self.may_play(hole):
            raise Refused(Cause.HOLE_CLOSED, hole=hole - 1)


def first_unfinished(scores: Scores) -> int | None:
    return next((hole for hole in range(1, HOLES + 1) if scores.get(hole) is None), None)


def progress_on(course: int, player: Player | None) -> Progress:
    card = _scorecard(player, course).first() if player else None
    return _progress(course, player, card)


def current_progress(player: Player | None) -> Progress:
    """Return the progress on the furthest course begun or, if that is won and played to its end, on the next."""
    card = _furthest_first(player).first() if player else None
    progress = _progress(card.course if card else 1, player, card)
    if progress.is_won and progress.next_hole is None and (following := progress.course.following):
        return _progress(following.number, player, None)
    return progress


def entries_on(courses: Collection[int]) -> QuerySet[Entry]:
    return Entry.objects.filter(contest__in=CourseHole.objects.filter(course__in=courses).values("contest"))


def scores_on(course: int, player_ids: Collection[int]) -> dict[int, Scores]:
    """Return these players' scores, by their ids, whoever may see them."""
    scores: dict[int, Scores] = defaultdict(dict)
    entries = entries_on([course]).filter(player__in=player_ids)
    for player_id, hole, score in entries.values_list("player", "contest__course_hole__number", "score"):
        scores[player_id][hole] = score
    return scores


def _progress(course: int, player: Player | None, card: Scorecard | None) -> Progress:
    is_open = course <= (player.courses_won if player else 0) + 1
    scores = dict(_own_scores(card.player_id, course).all()) if card else {}
    return Progress(course_numbered(course), is_open, card.stars if card else 0, scores)


@prepared
def _own_scores(player_id: int, course: int) -> QuerySet[Entry, Any]:
    return entries_on([course]).filter(player=player_id).values_list("contest__course_hole__number", "score")


@prepared
def _scorecard(player: Player, course: int) -> QuerySet[Scorecard]:
    return Scorecard.objects.filter(player=player, course=course)


@prepared
def _furthest_first(player: Player) -> QuerySet[Scorecard]:
    return Scorecard.objects.filter(player=player).order_by("-course")
