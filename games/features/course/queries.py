"""Read a player's club-mates on the course. A mate's score shows only on a hole that the player has finished."""

from collections.abc import Collection
from dataclasses import dataclass
from typing import Any, NamedTuple

from django.db.models import F, OuterRef, QuerySet, Subquery

from games.core import clock
from games.core.course.courses import Course, course_numbered
from games.core.course.stars import HOLES
from games.core.names.labels import Nametag
from games.core.protocol.table import MAX_SEATS
from games.models import CourseHole, Entry, Match, Player, Scorecard
from games.models.match import unfinished_seats
from games.models.prepared import prepared
from games.people.members.listing import nametags_of
from games.people.members.membership import club_mates_of
from games.play.course.progress import Progress, Scores, entries_on, first_unfinished, scores_on

MOST_MATES = MAX_SEATS - 1  # So many are raced as ghosts, and shown on the map.
HANDS_TO_WATCH = 3
CARDS_SEARCHED = 20  # News is looked for on so many scorecards, those last played on.
NEWS_FOR_MS = 7 * clock.DAY_MS


@dataclass(frozen=True)
class Cell:
    is_played: bool
    score: int | None  # It is None too where the viewer may not see it.


@dataclass(frozen=True)
class Row:
    """A row is one player's line on a scorecard."""

    who: Nametag
    is_yours: bool
    stars: int
    cells: list[Cell]
    next_hole: int | None

    @property
    def total(self) -> int | None:
        """Return the sum of the scores that can be seen, or None if none can."""
        scores = [cell.score for cell in self.cells if cell.score is not None]
        return sum(scores) if scores else None


@dataclass(frozen=True)
class Defeat:
    """A defeat is a club-mate's first try that has beaten the player's own since the player made it."""

    by: Nametag
    course: Course
    hole: int
    their_score: int
    own_score: int


class Watchable(NamedTuple):
    who: Nametag
    score: int
    code: str


class _FirstTry(NamedTuple):
    player_id: int
    course: int
    hole: int
    score: int
    at: int


def scorecard(player: Player, own: Progress) -> list[Row]:
    """Return the player's row, and then those of the club-mates who were last on the course, the most stars first."""
    stars = dict(_stars_of_mates(player.id, own.course.number).all(MOST_MATES))
    return _rows(player, own, _nametags(player, stars), stars)


def whole_scorecard(player: Player, own: Progress) -> list[Row]:
    """Return the player's row and every club-mate's, whether or not they have begun the course."""
    stars = dict(_stars_of_mates(player.id, own.course.number).all())
    return _rows(player, own, nametags_of(club_mates_of(player.id)), stars)


def latest_first_tries(player: Player, hole: CourseHole) -> list[tuple[int, int]]:
    """Return the player and the match of each first try that is raced as a ghost. Their scores play no part in it."""
    assert hole.contest_id is not None
    return _first_tries_of_mates(player.id, hole.contest_id).all(MOST_MATES)


def rivals_at(player: Player, hole: CourseHole) -> list[Nametag]:
    ids = [player_id for player_id, _ in latest_first_tries(player, hole)]
    return list(_nametags(player, ids).values())


def hands_to_watch(player: Player, hole: CourseHole) -> list[Watchable]:
    """Return the best of the club-mates' latest first tries, for a player who has finished the hole."""
    latest = [match_id for _, match_id in latest_first_tries(player, hole)]
    best: Any = Entry.objects.filter(match__in=latest).order_by("score", "id")[:HANDS_TO_WATCH]
    hands = list(best.values_list("player", "score", "match__code"))
    nametags = _nametags(player, [player_id for player_id, _, _ in hands])
    return [Watchable(nametags[key], score, code) for key, score, code in hands if key in nametags]


def open_try(player: Player, hole: CourseHole) -> Match | None:
    assert hole.contest_id is not None
    seats = unfinished_seats(player).filter(match__contest=hole.contest_id)
    return Match.objects.filter(id__in=seats.values("match")).first()


def hole_of(match: Match) -> CourseHole | None:
    return _hole_with(match.contest_id).first() if match.contest_id else None


def has_won_its_course(match: Match, player: Player) -> bool:
    return Scorecard.objects.filter(player=player, won_in=match).exists()


def stars_in_all(player: Player) -> int:
    return sum(stars.bit_count() for stars in player.scorecards.values_list("stars", flat=True))


def courses_with_news(player: Player) -> set[int]:
    """Return the courses on which a club-mate has made a first try since the player last saw its map."""
    return {card.course for card in _unseen_cards(player.id, clock.now() - NEWS_FOR_MS).all()}


def latest_defeat(player: Player) -> Defeat | None:
    """Return the latest defeat of the past week that the player has yet to see on its course's map, or None."""
    since = clock.now() - NEWS_FOR_MS
    unseen = _unseen_cards(player.id, since).all(CARDS_SEARCHED)
    if not unseen:
        return None
    news_from = {card.course: max(since, card.own_seen_at) for card in unseen}
    tries = _first_tries_by([player.id, *(card.player for card in unseen)], news_from)
    own_tries = {(each.course, each.hole): each for each in tries if each.player_id == player.id}
    for theirs in tries:
        own = own_tries.get((theirs.course, theirs.hole))
        if own and theirs.score < own.score and theirs.at > max(own.at, news_from[theirs.course]):
            by = _nametags(player, [theirs.player_id]).get(theirs.player_id)
            return Defeat(by, course_numbered(own.course), own.hole, theirs.score, own.score) if by else None
    return None


def _first_tries_by(player_ids: list[int], courses: Collection[int]) -> list[_FirstTry]:
    """Return some players' finished first tries on some courses, the latest first."""
    entries: Any = entries_on(courses).filter(player__in=player_ids, score__isnull=False)
    hole = ("contest__course_hole__course", "contest__course_hole__number")
    rows = entries.order_by("-match__finished_at").values_list("player", *hole, "score", "match__finished_at")
    return [_FirstTry(*row) for row in rows]


def _rows(player: Player, own: Progress, nametags: dict[int, Nametag], stars: dict[int, int]) -> list[Row]:
    scores = scores_on(own.course.number, stars) if stars else {}

    def row(who: Nametag, its_stars: int, its_scores: Scores, *, is_yours: bool = False) -> Row:
        cells = [
            Cell(its_scores.get(hole) is not None, its_scores.get(hole) if own.has_finished(hole) else None)
            for hole in range(1, HOLES + 1)
        ]
        return Row(who, is_yours, its_stars.bit_count(), cells, first_unfinished(its_scores))

    mates = [row(who, stars.get(key, 0), scores.get(key, {})) for key, who in sorted(nametags.items())]
    return [row(player.own_nametag, own.stars, own.scores, is_yours=True), *sorted(mates, key=lambda each: -each.stars)]


def _nametags(player: Player, mate_ids: Collection[int]) -> dict[int, Nametag]:
    return nametags_of(club_mates_of(player.id).filter(player__in=mate_ids)) if mate_ids else {}


def _mates(player_id: int) -> QuerySet[Any]:
    return club_mates_of(player_id).values("player")


@prepared
def _stars_of_mates(player_id: int, course: int) -> QuerySet[Scorecard, Any]:
    cards = Scorecard.objects.filter(player__in=_mates(player_id), course=course)
    return cards.order_by("-played_at", "id").values_list("player", "stars")


@prepared
def _first_tries_of_mates(player_id: int, contest_id: int) -> QuerySet[Entry, Any]:
    entries = Entry.objects.filter(player__in=_mates(player_id), contest=contest_id, score__isnull=False)
    return entries.order_by("-match").values_list("player", "match")


@prepared
def _unseen_cards(player_id: int, since: int) -> QuerySet[Scorecard, Any]:
    """Return the mates' scorecards that have been played on since the player last saw news on the same course."""
    own = Scorecard.objects.filter(player=player_id, course=OuterRef("course"))
    lately = Scorecard.objects.filter(player__in=_mates(player_id), played_at__gt=since)
    unseen = lately.annotate(own_seen_at=Subquery(own.values("seen_at"))).filter(played_at__gt=F("own_seen_at"))
    return unseen.order_by("-played_at").values_list("player", "course", "own_seen_at", named=True)


@prepared
def _hole_with(contest_id: int) -> QuerySet[CourseHole]:
    return CourseHole.objects.filter(contest=contest_id)
