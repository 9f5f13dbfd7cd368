"""What becomes of a player's memberships, knocks and claims. The caller holds the locks of `changing_players`."""

from django.db.models import QuerySet

from games.core.names.labels import HIDDEN
from games.lifecycle.merge import Merge
from games.matches.seating import refresh_standings_in_the_lobby
from games.models import Claim, Club, Knock, Member, Player
from games.models.turn import recheck_turns
from games.people.members import enrolment, membership
from games.people.members.namesakes import renumber
from games.people.members.ownership import ensure_an_owner
from games.play.clubs.vouching import give_back_places


def merge_memberships(members: QuerySet[Member], merge: Merge) -> None:
    for member in members.select_related("club"):
        is_second = member.club.members.filter(player=merge.player).exists()
        enrolment.transfer(member.club, member, merge.player)
        if is_second and not member.club.holds_tournaments:
            refresh_standings_in_the_lobby(member.club)


def merge_knocks(knocks: QuerySet[Knock], merge: Merge) -> None:
    """Move the guest's knocks, unless the player has knocked at that club too. A member has no need of one."""
    knocks.exclude(club__in=merge.player.knocks.values("club")).update(player=merge.player)
    knocks.delete()
    merge.player.knocks.filter(club__in=membership.players().filter(player=merge.player).values("club")).delete()


def merge_claims(claims: QuerySet[Claim], merge: Merge) -> None:
    """Put the player in the guest's part, unless that answers or repeats a claim. No yes outlives the merge."""
    for claim in list(claims):
        pair = [merge.player.id if each == merge.guest.id else each for each in (claim.guest_id, claim.newcomer_id)]
        claim.delete()
        if pair[0] != pair[1] and claim.state != Claim.State.REFUSED:
            Claim.objects.get_or_create(club_id=claim.club_id, guest_id=pair[0], newcomer_id=pair[1])


def block_memberships(members: QuerySet[Member], player: Player) -> None:
    give_back_places(members)
    refresh_memberships(members, player)


def refresh_memberships(members: QuerySet[Member], player: Player) -> None:
    """After a change of name or status, give the player a label of their own, and each club an owner who can play."""
    for member in members.select_related("club"):
        renumber(member.club, member.id)
        ensure_an_owner(member.club_id)
        recheck_turns(member.club_id)


def end_memberships(members: QuerySet[Member], player: Player) -> None:
    """Leave every club, and delete those that have no race left. A tournament's results show no name at all."""
    give_back_places(members)
    Club.objects.filter(id__in=members.values("club"), matches=None, holds_tournaments=False).delete()
    for member in members.select_related("club"):
        enrolment.end(member)
        Member.objects.filter(id=member.id).update(given_name=HIDDEN if member.club.holds_tournaments else "")
        renumber(member.club, member.id)
