"""What becomes of a player's memberships and knocks. The caller holds the locks of `changing_players`."""

from django.db.models import QuerySet

from games.lifecycle.merge import Merge
from games.members import membership
from games.members.namesakes import renumber
from games.models import Club, Knock, Member, Player
from games.names.labels import HIDDEN


def merge_memberships(members: QuerySet[Member], merge: Merge) -> None:
    for member in members.select_related("club"):
        membership.transfer(member.club, member, merge.player)


def merge_knocks(knocks: QuerySet[Knock], merge: Merge) -> None:
    """Move the guest's knocks, unless the player has knocked at that club too. A member has no need of one."""
    knocks.exclude(club__in=merge.player.knocks.values("club")).update(player=merge.player)
    knocks.delete()
    in_good_standing = merge.player.memberships.filter(has_left=False, must_knock=False)
    merge.player.knocks.filter(club__in=in_good_standing.values("club")).delete()


def refresh_memberships(members: QuerySet[Member], player: Player) -> None:
    """After a change of name or status, give the player a label of their own, and each club an owner who can play."""
    for member in members.select_related("club"):
        renumber(member.club, member.id)
        membership.ensure_an_owner(member.club_id)


def end_memberships(members: QuerySet[Member], player: Player) -> None:
    """Leave every club, and delete those that have no race left. A tournament's results show no name at all."""
    Club.objects.filter(id__in=members.values("club"), matches=None, holds_tournaments=False).delete()
    for member in members.select_related("club"):
        membership.end(member)
        Member.objects.filter(id=member.id).update(given_name=HIDDEN if member.club.holds_tournaments else "")
        renumber(member.club, member.id)
