"""Read the members' daily scores as their club counts them, and keep last week's before the members change."""

from collections.abc import Collection, Mapping
from itertools import zip_longest
from typing import Any, NamedTuple
from zoneinfo import ZoneInfo

from games.core import clock
from games.models import Club, Entry, Member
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
    entries: Any = Entry.objects.filter(contest__day__in=days, player__in=holders, score__isnull=False)
    rows = entries.order_by("id").values_list("contest__day", "player", "score", "match__code")
    hands: dict[tuple[int, int], DailyHand] = {}
    for day, player_id, score, code in rows:
        hands.setdefault((holders[player_id], day), DailyHand(score, code))
    return hands


def week_of(club: Club, members: Collection[Member], monday: int) -> Week:
    holders = {player_id: member.id for player_id, member in holders_by_player(club, members).items()}
    days = range(monday, monday + DAYS)
    hands = first_hands(days, holders)
    return {member.id: [hands.get((member.id, day)) for day in days] for member in members}


def past_week(club: Club, monday: int) -> tuple[list[Member], Week]:
    """Return who was in the club at the end of a week, and their hands. Sunday's may still be coming from the west."""
    if club.kept_week != monday:
        ends_at = clock.start_of(monday + DAYS, ZoneInfo(club.zone))
        members = list(membership.members_of(club).filter(joined_at__lt=ends_at).select_related("player", "club"))
        return members, week_of(club, members, monday)
    members = list(club.members.filter(last_week__isnull=False).select_related("player").defer("totals", "pairs"))
    week = week_of(club, members, monday)
    for member in members:
        kept = [None if score is None else DailyHand(score, "") for score in member.last_week or ()]
        week[member.id] = [*kept[:-1], kept[-1] or week[member.id][-1]]
    return members, week


def keep_last_week(club: Club) -> None:
    """Store last week's scores once, so that no change of members changes who won. The caller holds the lock."""
    monday = clock.monday_of(clock.day_of(clock.now(), ZoneInfo(club.zone))) - DAYS
    if club.holds_tournaments or not club.is_lasting or club.kept_week >= monday:
        return
    club.refresh_from_db(fields=["kept_week"])
    if club.kept_week < monday:
        members, week = past_week(club, monday)
        for member in members:
            member.last_week = [hand.score if hand else None for hand in week[member.id]]
        club.members.update(last_week=None)
        Member.objects.bulk_update(members, ["last_week"])
        club.kept_week = monday
        club.save(update_fields=["kept_week"])


def merge_last_weeks(member: Member, into: Member) -> None:
    """Move a member's kept scores to the other membership of the same person. On a day with two, that one's stands."""
    kept = dict(Member.objects.filter(id__in=[member.id, into.id]).values_list("id", "last_week"))
    if kept[member.id] is not None:
        pairs = zip_longest(kept[into.id] or (), kept[member.id] or ())
        Member.objects.filter(id=into.id).update(last_week=[other if own is None else own for own, other in pairs])
        Member.objects.filter(id=member.id).update(last_week=None)
