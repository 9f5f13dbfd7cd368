"""Read the members' daily scores as their club counts them, and keep last week's before the members change."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping
from typing import Any, NamedTuple
from zoneinfo import ZoneInfo

from games.core import clock
from games.models import Club, Member
from games.models.contest import in_time
from games.people.members import membership

DAYS = 7


class DailyHand(NamedTuple):
    score: int
    code: str  # It is empty for a score that was kept, whose match may have been deleted since.


Week = dict[int, list[DailyHand | None]]  # Each member's hands from Monday on, by the member's id.


def holders_by_player(club: Club, members: Collection[Member]) -> dict[int, Member]:
    """Return which of these members each player's hands count for: their own, and those of whom they continue."""
    by_id, holders = {member.id: member for member in members}, membership.holders_in(club)
    continued = Member.objects.filter(id__in=holders).values_list("id", "player") if holders else []
    former = {player_id: by_id[holders[key]] for key, player_id in continued if holders[key] in by_id}
    return former | {member.player_id: member for member in members}


def first_hands(days: range, holders: Mapping[int, int]) -> dict[tuple[int, int], DailyHand]:
    """Return each holder's first hand of each of these days, by the holder and the day. `holders` is by the player."""
    hands: dict[tuple[int, int], DailyHand] = {}
    for day, player_id, score, code in _daily_hands(days, holders):
        hands.setdefault((holders[player_id], day), DailyHand(score, code))
    return hands


def week_of(members: Collection[Member], monday: int) -> Week:
    """Return the hands that count for some members, who may be of several clubs."""
    week: Week = {member.id: [None] * DAYS for member in members}
    holders = membership.holders_in_all({member.club_id for member in members})
    counts_for = defaultdict(list)
    for member in (*members, *Member.objects.filter(id__in=holders).only("player")):
        holder_id = member.id if member.id in week else holders[member.id]
        if holder_id in week:
            counts_for[member.player_id].append(holder_id)
    for day, player_id, score, code in _daily_hands(range(monday, monday + DAYS), counts_for):
        for member_id in counts_for[player_id]:
            week[member_id][day - monday] = week[member_id][day - monday] or DailyHand(score, code)
    return week


def _daily_hands(days: range, player_ids: Collection[int]) -> Iterable[tuple[int, int, int, str]]:
    """Return the day, player, score and code of each of some players' daily hands, in the order of play."""
    entries: Any = in_time().filter(contest__day__in=days, player__in=player_ids, score__isnull=False)
    return list(entries.order_by("id").values_list("contest__day", "player", "score", "match__code"))


def past_week(club: Club, monday: int) -> tuple[list[Member], Week]:
    """Return who was in the club at the end of a week, and their hands. Sunday's may still be coming from the west."""
    if club.kept_week != monday:
        ends_at = _end_of(club, monday)
        members = list(membership.members_of(club).filter(joined_at__lt=ends_at).only("club", "player"))
        return members, week_of(members, monday)
    members = list(club.members.filter(last_week__isnull=False).only("club", "player", "last_week"))
    week = week_of(members, monday)
    for member in members:
        kept = [None if score is None else DailyHand(score, "") for score in member.last_week or ()]
        week[member.id] = [*kept[:-1], kept[-1] or week[member.id][-1]]
    return members, week


def keep_last_week(club: Club) -> None:
    """Store last week's scores once, so that no change of members changes who won. The caller holds the lock."""
    if club.is_lasting and not club.holds_tournaments and club.kept_week < _last_monday(club):
        keep_last_weeks([club.id])
        club.refresh_from_db(fields=["kept_week"])


def keep_last_weeks(club_ids: Collection[int]) -> None:
    """Do what `keep_last_week` does for many clubs at once."""
    by_monday = defaultdict(list)
    for club in Club.objects.filter(id__in=club_ids, is_lasting=True, holds_tournaments=False):
        if club.kept_week < (monday := _last_monday(club)):
            by_monday[monday].append(club)
    for monday, clubs in by_monday.items():
        _keep(clubs, monday)


def _keep(clubs: list[Club], monday: int) -> None:
    ends_at = {club.id: _end_of(club, monday) for club in clubs}
    present = membership.members().filter(club__in=ends_at).only("club", "player", "joined_at")
    members = [member for member in present if member.joined_at < ends_at[member.club_id]]
    week = week_of(members, monday)
    for member in members:
        member.last_week = [hand.score if hand else None for hand in week[member.id]]
    Member.objects.filter(club__in=ends_at).update(last_week=None)
    Member.objects.filter(id__in=week).update(last_week=[None] * DAYS)
    Member.objects.bulk_update([member for member in members if any(week[member.id])], ["last_week"])
    Club.objects.filter(id__in=ends_at).update(kept_week=monday)


def _last_monday(club: Club) -> int:
    return clock.monday_of(clock.day_of(clock.now(), ZoneInfo(club.zone))) - DAYS


def _end_of(club: Club, monday: int) -> int:
    return clock.start_of(monday + DAYS, ZoneInfo(club.zone))
