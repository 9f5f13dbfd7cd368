"""Keep one owner in each club. The caller holds the club's lock."""

from collections.abc import Collection

from django.db.models import Case, Exists, OuterRef, QuerySet, Subquery, When

from games.models import Club, Knock, Member
from games.people.members.membership import IN_GOOD_STANDING, Status, members


def ensure_an_owner(club_id: int) -> None:
    """Pass a club whose owner has gone, or is blocked, to the longest-standing member who can play."""
    if (heir := _in_line_to_own(club_id).first()) and not heir.is_owner:
        make_owner(heir)


def ensure_owners(club_ids: Collection[int]) -> None:
    """Do what `ensure_an_owner` does for many clubs at once."""
    first_in_line = Subquery(_in_line_to_own(OuterRef("id")).values("id")[:1])
    heirs = Club.objects.filter(id__in=club_ids).values_list(first_in_line)
    if new_owners := list(Member.objects.filter(id__in=heirs, is_owner=False).values_list("id", flat=True)):
        _make_owners(new_owners)


def make_owner(member: Member) -> None:
    """Make a member the club's owner, who never has to knock."""
    _make_owners([member.id])


def _make_owners(member_ids: list[int]) -> None:
    owners = Member.objects.filter(id__in=member_ids)
    Member.objects.filter(club__in=owners.values("club"), is_owner=True, continued_by=None).update(is_owner=False)
    owners.update(is_owner=True)
    owners.exclude(status__in=IN_GOOD_STANDING).update(status=Status.ACTIVE)
    is_an_owners = Exists(owners.filter(club=OuterRef("club"), player=OuterRef("player")))
    Knock.objects.filter(is_an_owners, club__in=owners.values("club")).delete()


def _in_line_to_own(club_id: int | OuterRef) -> QuerySet[Member]:
    must_knock = Case(When(status=Status.UNSEATED, then=1), default=0)
    return members().filter(club=club_id).order_by("-player__is_active", "-is_owner", must_knock, "id")
