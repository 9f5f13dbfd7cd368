"""Read how a day's deal went: for everyone, for a player's club-mates, and for the bots."""

from collections import Counter
from dataclasses import dataclass

from django.core.cache import caches
from django.db.models import QuerySet

from games.core.names.labels import Nametag
from games.core.rules.counts import Counts
from games.matches import access
from games.models import Day, Entry, Hand
from games.models.contest import in_time
from games.models.prepared import prepared
from games.people.members import membership, weeks
from games.people.members.listing import nametags_of
from games.people.members.titles import ClubTitle, title_of
from games.play.contests.standings import Row, place_by_score, result_of, score_counts, scored

LISTED, MATES_LISTED = 50, 7
CLUBS_OFFERED = 10
CROWD, CROWD_KEPT_SECONDS = 2_000, 30  # The scores of so many are counted afresh only this often.


@dataclass(frozen=True)
class Mate:
    """A mate is someone to compare with: the viewer, one of their club-mates, or a bot. A bot has no place."""

    place: int | None
    who: Nametag
    score: int
    code: str
    is_yours: bool = False

    @property
    def bar(self) -> int:
        """Return the length of the score's bar in per cent. Most hands end near a clear, so that stretch fills it."""
        return min(100, max(5, 75 - 5 * self.score))


def find_day(number: int) -> Day | None:
    return _day(number).first()


def spread_of(day: Day) -> Counter[int]:
    """Count the players who have each score, guests included."""
    cache, key = caches["crowds"], f"daily.spread.{day.contest_id}"
    spread: Counter[int] = cache.get(key, Counter())
    if not spread:
        spread = score_counts(day.contest)
        if spread.total() >= CROWD:
            cache.set(key, spread, CROWD_KEPT_SECONDS)
    return spread


def leaders(day: Day, spread: Counter[int]) -> list[Row]:
    """Return the best results of players who have accounts."""
    accounts = scored(day.contest).filter(
        player__is_active=True, player__is_flagged=False, player__username__isnull=False
    )
    best = [
        (entry.player, result_of(entry)) for entry in accounts.select_related("player").order_by("score", "id")[:LISTED]
    ]
    return [Row(place_by_score(result.score, spread), player, result) for player, result in best]


def mates_and_bots(day: Day, player_id: int | None) -> tuple[list[Mate], list[Mate]]:
    """Return whom a player can compare with. Both lists are empty until they may see the day's results."""
    if not access.may_see_results(day.contest, player_id):
        return [], []
    return _mates(day, player_id) if player_id else [], _bots(day)


def _mates(day: Day, player_id: int) -> list[Mate]:
    """Return the best results among a player's club-mates and their own, or none if no club-mate has played."""
    members = membership.in_the_clubs_of(player_id)
    own_player = {player: player for player in members.values_list("player", flat=True)}
    hands = weeks.first_hands(range(day.number, day.number + 1), own_player | _holders_by_player(player_id))
    ranked = sorted(
        ((hand, holder) for (holder, _), hand in hands.items() if holder in own_player), key=lambda pair: pair[0].score
    )
    scores = Counter(hand.score for hand, _ in ranked)
    listed = [
        (hand, holder) for index, (hand, holder) in enumerate(ranked) if index < MATES_LISTED or holder == player_id
    ]
    labels = nametags_of(members.filter(player__in=[holder for _, holder in listed]))
    rows = [
        Mate(place_by_score(hand.score, scores), labels[holder], hand.score, hand.code, holder == player_id)
        for hand, holder in listed
    ]
    return rows if any(not row.is_yours for row in rows) else []


def _bots(day: Day) -> list[Mate]:
    """Return the result of each bot whose line has been worked out."""
    if day.bots_match_id is None:
        return []
    return [
        Mate(None, hand.seat.player.nametag, Counts.after(hand.moves).score, hand.seat.match.code)
        for hand in _worked_out(day.bots_match_id).all()
    ]


def mates_who_have_played(day: int, player_id: int) -> int:
    """Count the others in a player's clubs who have a result on a day's deal."""
    return _results_of_mates(day, player_id).count()


def clubs_to_invite_to(player_id: int) -> list[ClubTitle]:
    """Return the titles of the newest clubs in which a player has company."""
    titles = (
        title_of(club, player_id) for club in membership.lasting_clubs_of(player_id).order_by("-id")[:CLUBS_OFFERED]
    )
    return [title for title in titles if title.others]


def _holders_by_player(player_id: int) -> dict[int, int]:
    """Return the player whom each continued guest is taken for, in the clubs of this player."""
    holders: dict[int, int] = {}
    for club in membership.lasting_clubs_of(player_id).filter(id__in=membership.continuing_others().values("club")):
        by_player = weeks.holders_by_player(club, list(membership.members_of(club)))
        holders |= {each: member.player_id for each, member in by_player.items() if each != member.player_id}
    return holders


@prepared
def _day(number: int) -> QuerySet[Day]:
    return Day.objects.filter(number=number).select_related("contest")


@prepared
def _results_of_mates(day: int, player_id: int) -> QuerySet[Entry]:
    others = membership.club_mates_of(player_id).values("player")
    return in_time().filter(contest__day=day, player__in=others, score__isnull=False)


@prepared
def _worked_out(match_id: int) -> QuerySet[Hand]:
    hands = Hand.objects.filter(seat__match=match_id, wanted_at=None)
    return hands.select_related("seat__player", "seat__match").order_by("seat__number")
