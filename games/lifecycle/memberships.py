"""What becomes of a player's memberships, knocks and claims. The caller holds the locks of `changing_players`."""

from django.db.models import Q, QuerySet

from games.core.names.labels import HIDDEN
from games.lifecycle.merge import Merge
from games.models import Claim, Club, Knock, Member, Player
from games.people.members import claims, membership
from games.people.members.namesakes import renumber


def merge_memberships(members: QuerySet[Member], merge: Merge) -> None:
    for member in members.select_related("club"):
        membership.transfer(member.club, member, merge.player)


def merge_knocks(knocks: QuerySet[Knock], merge: Merge) -> None:
    """Move the guest's knocks, unless the player has knocked at that club too. A member has no need of one."""
    knocks.exclude(club__in=merge.player.knocks.values("club")).update(player=merge.player)
    knocks.delete()
    in_good_standing = merge.player.memberships.filter(has_left=False, must_knock=False)
    merge.player.knocks.filter(club__in=in_good_standing.values("club")).delete()


def merge_claims_made(made: QuerySet[Claim], merge: Merge) -> None:
    """Move the claims that the guest has made, unless the merge answers one or the player has made the same."""
    made.filter(guest=merge.player).delete()
    for claim in made:
        merge.player.claims.filter(club=claim.club_id, guest=claim.guest_id, given_seats__isnull=True).delete()
        if merge.player.claims.filter(club=claim.club_id, guest=claim.guest_id).exists():
            claim.delete()
    made.update(newcomer=merge.player, newcomer_agrees=False, session_key="")


def merge_claims_received(received: QuerySet[Claim], merge: Merge) -> None:
    """Let the player take back a membership of the guest's that was given away. Any other claim on the guest ends."""
    received.filter(Q(newcomer=merge.player) | Q(given_seats__isnull=True)).delete()
    for claim in received:
        merge.player.claims_on.filter(club=claim.club_id, newcomer=claim.newcomer_id).delete()
    received.update(guest=merge.player, guest_agrees=False, session_key="")


def end_claims_made(made: QuerySet[Claim], player: Player) -> None:
    """Give back each membership that the player was given, and that its guest has not said is theirs to keep."""
    while claim := made.filter(given_seats__isnull=False, guest_agrees=False).first():
        claims.take_back(claim)
    made.delete()


def refresh_memberships(members: QuerySet[Member], player: Player) -> None:
    """After a change of name or status, give the player a label of their own, and each club an owner who can play."""
    for member in members.select_related("club"):
        renumber(member.club, member.id)
        membership.ensure_an_owner(member.club_id)
        membership.recheck_turns(member.club_id)


def end_memberships(members: QuerySet[Member], player: Player) -> None:
    """Leave every club, and delete those that have no race left. A tournament's results show no name at all."""
    Club.objects.filter(id__in=members.values("club"), matches=None, holds_tournaments=False).delete()
    for member in members.select_related("club"):
        membership.end(member)
        Member.objects.filter(id=member.id).update(given_name=HIDDEN if member.club.holds_tournaments else "")
        renumber(member.club, member.id)
