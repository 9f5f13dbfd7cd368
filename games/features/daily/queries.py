"""Read the daily deal's table, a player's club-mates in it, and their streak."""

from collections import Counter
from dataclasses import dataclass
from datetime import tzinfo
from typing import Any

from django.db.models import Prefetch, Q, QuerySet

from games.core import clock
from games.core.names.labels import Nametag
from games.matches import access
from games.models import Club, Day, Entry, Member, Player
from games.models.prepared import prepared
from games.people.members import membership, weeks
from games.people.members.listing import with_names
from games.play.contests.standings import Row, place_by_score, result_of, score_counts, scored

LISTED = 50
CLUBS_OFFERED = 10


@dataclass(frozen=True)
class DayTable:
    spread: Counter[int]  # how many players had each score, guests included
    rows: list[Row]  # the best results of players who have accounts

    @property
    def players(self) -> int:
        return self.spread.total()


def day_table(day: Day) -> DayTable:
    scores = score_counts(day.contest)
    shown = scored(day.contest).filter(player__is_active=True, player__is_flagged=False)
    accounts = shown.filter(player__username__isnull=False)
    leaders = [
        (entry.player, result_of(entry)) for entry in accounts.select_related("player").order_by("score", "id")[:LISTED]
    ]
    return DayTable(scores, [Row(place_by_score(result.score, scores), player, result) for player, result in leaders])


@dataclass(frozen=True)
class Mate:
    """A mate is someone in one of the viewer's clubs who has played the day, or the viewer."""

    place: int
    who: Nametag
    score: int
    code: str
    is_yours: bool


def mates(day: Day, player_id: int, most: int = LISTED) -> list[Mate]:
    """Return the best results among a player's club-mates, and their own. It is empty until they may see one."""
    if not access.may_see_results(day.contest, player_id):
        return []
    members = membership.members().filter(club__in=_clubs_of(player_id), player__is_active=True)
    own_player = {player: player for player in members.values_list("player", flat=True)}
    hands = weeks.first_hands(range(day.number, day.number + 1), own_player | _holders_by_player(player_id))
    ranked = sorted(
        ((hand, holder) for (holder, _), hand in hands.items() if holder in own_player), key=lambda pair: pair[0].score
    )
    scores = Counter(hand.score for hand, _ in ranked)
    listed = [(hand, holder) for index, (hand, holder) in enumerate(ranked) if index < most or holder == player_id]
    named = with_names(members.filter(player__in=[holder for _, holder in listed])).order_by("-id")
    labels = {member.player_id: member.nametag for member in named}
    rows = [
        Mate(place_by_score(hand.score, scores), labels[holder], hand.score, hand.code, holder == player_id)
        for hand, holder in listed
    ]
    return rows if any(not row.is_yours for row in rows) else []


def mates_who_have_played(day: int, player_id: int) -> int:
    """Count the others in a player's clubs who have a result on a day's deal."""
    return _results_of_mates(day, player_id).count()


@prepared
def _results_of_mates(day: int, player_id: int) -> QuerySet[Entry]:
    members = membership.members().filter(club__in=_clubs_of(player_id), player__is_active=True)
    others = members.exclude(player=player_id).values("player")
    return Entry.objects.filter(contest__day=day, player__in=others, score__isnull=False)


def _holders_by_player(player_id: int) -> dict[int, int]:
    """Return the player whom each continued guest is taken for, in the clubs of this player."""
    holders: dict[int, int] = {}
    for club in _clubs_of(player_id).filter(id__in=membership.continuing_others().values("club")):
        by_player = weeks.holders_by_player(club, list(membership.members_of(club)))
        holders |= {each: member.player_id for each, member in by_player.items() if each != member.player_id}
    return holders


def clubs_to_invite_to(player_id: int) -> list[tuple[Club, str]]:
    """Return the player's newest clubs with their titles. One that has no name goes by a few of its other members."""
    others = membership.members().exclude(player=player_id)
    first_few = Prefetch(
        "members", others.select_related("player").defer("totals", "pairs").order_by("id")[:3], "others"
    )
    clubs = _clubs_of(player_id).order_by("-id").prefetch_related(first_few)[:CLUBS_OFFERED]
    return [(club, club.name or _names(club.others)) for club in clubs if club.others]


def _names(members: list[Member]) -> str:
    return ", ".join(member.nametag.name for member in members)


def _clubs_of(player_id: int) -> QuerySet[Club]:
    own = membership.players().filter(player=player_id)
    return Club.objects.filter(id__in=own.values("club"), is_lasting=True, holds_tournaments=False)


def streak(player: Player, zone: tzinfo, until: int | None = None) -> int:
    """Count the days in a row on which a player has a result, up to today or to the day `until`.

    The streak is not broken if that last day is unplayed, nor by an attempt that is still open.
    """
    days, following = 0, clock.day_of(clock.now(), zone) if until is None else until
    for number, begun_at, score in _attempts_up_to(player, until).all():
        # An attempt that was made by another zone's calendar also covers the date on which it fell in this one.
        if max(number, clock.day_of(begun_at, zone)) < following - 1:
            break
        following = number
        if score is not None:
            days += 1
    return days


@prepared
def _attempts_up_to(player: Player, day: int | None) -> QuerySet[Entry, Any]:
    """Return the day, the start and the score of each daily attempt that is scored or open, the latest first."""
    attempts = Entry.objects.filter(
        Q(score__isnull=False) | Q(match__finished_at=None), player=player, contest__day__isnull=False
    )
    if day is not None:
        attempts = attempts.filter(contest__day__number__lte=day)
    return attempts.order_by("-contest__day__number").values_list("contest__day__number", "match__begun_at", "score")


def find_day(number: int) -> Day | None:
    return Day.objects.filter(number=number).select_related("contest").first()


def open_attempts(player: Player) -> list[tuple[Day, Entry]]:
    entries = player.entries.filter(contest__day__isnull=False, match__finished_at=None)
    return [
        (entry.contest.day, entry) for entry in entries.select_related("contest__day", "match").order_by("contest__day")
    ]


def days_before(day: int, limit: int) -> list[Day]:
    return list(Day.objects.filter(number__lt=day).order_by("-number")[:limit])
