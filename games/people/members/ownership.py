"""Keep one owner in each club. The caller holds the club's lock."""

from django.db.models import Case, QuerySet, When

from games.models import Knock, Member
from games.models.prepared import prepared
from games.people.members.membership import IN_GOOD_STANDING, Status, members_of


def ensure_an_owner(club_id: int) -> None:
    """Pass a club whose owner has gone, or is blocked, to the longest-standing member who can play."""
    if (heir := _in_line_to_own(club_id).first()) and not heir.is_owner:
        make_owner(heir)


def make_owner(member: Member) -> None:
    """Make a member the club's owner, who never has to knock."""
    Member.objects.filter(club=member.club_id, is_owner=True, continued_by=None).update(is_owner=False)
    Member.objects.filter(id=member.id).update(is_owner=True)
    Member.objects.filter(id=member.id).exclude(status__in=IN_GOOD_STANDING).update(status=Status.ACTIVE)
    Knock.objects.filter(club=member.club_id, player=member.player_id).delete()


@prepared
def _in_line_to_own(club_id: int) -> QuerySet[Member]:
    must_knock = Case(When(status=Status.UNSEATED, then=1), default=0)
    return members_of(club_id).order_by("-player__is_active", "-is_owner", must_knock, "id")
