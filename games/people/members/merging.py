"""Give a guest's memberships to the player whom that guest has proved to be. The caller holds the clubs' locks.

It takes the same few queries for any number of clubs, but for those in which a friend has given either a place.
"""

from itertools import zip_longest
from typing import NamedTuple

from django.db.models import OuterRef, Q, QuerySet, Subquery

from games.models import Member, Player, Seat
from games.models.turn import recheck_turns
from games.people.members import continuing, membership, weeks
from games.people.members.membership import Status
from games.people.members.namesakes import renumber_all
from games.people.members.ownership import ensure_owners

_BEST_FIRST: tuple[str, ...] = (Status.NEXT, *membership.SEATABLE, Status.UNSEATED, *membership.GONE)
_STANDING = ("status", "continued_by_id", "is_owner", "is_muted", "given_name")


class _Pair(NamedTuple):
    """These are one person's two memberships of one club."""

    given_up: Member
    kept: Member


def transfer(members: QuerySet[Member], player: Player) -> list[int]:
    """Hand each membership over, or merge it into the one that the player has.

    Return the ids of the clubs that had both, the newest first. The caller has their results counted afresh.
    """
    club_ids = list(members.values_list("club", flat=True))
    own = player.memberships.filter(club__in=members.values("club"))
    shared = list(own.order_by("-club").values_list("club", flat=True))
    members.exclude(club__in=shared).update(player=player)
    if shared:
        weeks.keep_last_weeks(shared)
        kept = {member.club_id: member for member in own.defer("totals", "pairs")}
        _merge([_Pair(member, kept[member.club_id]) for member in members.defer("totals", "pairs")], player)
        ensure_owners(shared)
    renumber_all(player.memberships.filter(club__in=club_ids))
    recheck_turns(*club_ids)
    return shared


def _merge(pairs: list[_Pair], player: Player) -> None:
    given_up = Member.objects.filter(id__in=[pair.given_up.id for pair in pairs])
    leading = [_leading_one(pair) for pair in pairs]
    _move_the_seats(pairs, player)
    emptied = set(given_up.filter(seats=None).values_list("id", flat=True))
    changed = [
        pair.kept
        for pair, leader in zip(pairs, leading, strict=True)
        if _take_on(pair, leader, is_emptied=pair.given_up.id in emptied)
    ]
    Member.objects.bulk_update(changed, _STANDING)
    _merge_last_weeks(pairs)
    of_the_same_club = player.memberships.filter(club=OuterRef("club")).values("id")[:1]
    Member.objects.filter(continued_by__in=given_up).update(continued_by=Subquery(of_the_same_club))
    given_up.update(status=Status.LEFT, continued_by=None, is_owner=False, last_week=None)
    Member.objects.filter(id__in=emptied).delete()


def _leading_one(pair: _Pair) -> Member:
    """Return the one of the two memberships whose status both are to have.

    That is the one which continues the other. Or else each is taken back from whoever continues it, and it is the one
    that stands better with the club.
    """
    for earlier, later in (pair, reversed(pair)):
        if later.id in continuing.successors_of(earlier):
            return later
    for each in pair:
        if each.continued_by_id:
            continuing.take_back(each.club, each)
            for stale in pair:
                stale.refresh_from_db(fields=_STANDING)
    if pair.given_up.status in membership.GONE:
        return pair.kept
    return min(pair.kept, pair.given_up, key=lambda each: (not each.is_owner, _BEST_FIRST.index(each.status)))


def _move_the_seats(pairs: list[_Pair], player: Player) -> None:
    """Move the results, but for a race or a tournament in which both took part. That stays under the old label."""
    own = Seat.objects.filter(member__in=[pair.kept.id for pair in pairs])
    contests = own.filter(match__contest__isnull=False).values("match__contest")
    is_shared = Q(match__in=own.values("match")) | Q(match__contest__in=contests)
    moving = Seat.objects.filter(member__in=[pair.given_up.id for pair in pairs]).exclude(is_shared)
    of_the_same_club = Member.objects.filter(id=OuterRef("member"), club__members__player=player)
    Seat.objects.filter(id__in=list(moving.values_list("id", flat=True))).update(
        member=Subquery(of_the_same_club.values("club__members")[:1])
    )


def _take_on(pair: _Pair, leader: Member, *, is_emptied: bool) -> bool:
    """Give the membership that is kept the standing of both, in memory, and say whether that changed it."""
    given_up, kept = pair
    before = [getattr(kept, field) for field in _STANDING]
    kept.status, kept.continued_by_id, kept.is_owner = leader.status, leader.continued_by_id, leader.is_owner
    kept.is_muted = kept.is_muted or given_up.is_muted
    if is_emptied:
        kept.given_name = kept.given_name or given_up.given_name
    return before != [getattr(kept, field) for field in _STANDING]


def _merge_last_weeks(pairs: list[_Pair]) -> None:
    """Move the daily scores that the club has kept. On a day with two, that of the membership which is kept stands."""
    changed = []
    for given_up, kept in pairs:
        days = zip_longest(kept.last_week or (), given_up.last_week or ())
        merged = [other if own is None else own for own, other in days]
        if given_up.last_week is not None and merged != kept.last_week:
            kept.last_week = merged
            changed.append(kept)
    Member.objects.bulk_update(changed, ["last_week"])
