"""What becomes of a player's memberships, knocks and claims. The caller holds the locks of `changing_players`."""

from django.db.models import QuerySet

from games.core.names.labels import HIDDEN
from games.lifecycle.merge import Merge
from games.matches.seating import refresh_standings_in_the_lobby
from games.models import Claim, Club, Knock, Member, Player
from games.models.turn import recheck_turns
from games.people.members import enrolment, membership, merging, standings
from games.people.members.namesakes import renumber_all
from games.people.members.ownership import ensure_owners
from games.play.clubs.vouching import give_back_places

RECOUNTED_AT_ONCE = 3  # The sweep recounts any further clubs that a guest and their account were both in.


def merge_memberships(members: QuerySet[Member], merge: Merge) -> None:
    shared = merging.transfer(members, merge.player)
    standings.ask_for_recounts(shared[RECOUNTED_AT_ONCE:])
    for club in Club.objects.filter(id__in=shared[:RECOUNTED_AT_ONCE], holds_tournaments=False):
        standings.count_afresh(club)
        refresh_standings_in_the_lobby(club)


def merge_knocks(knocks: QuerySet[Knock], merge: Merge) -> None:
    """Move the guest's knocks, unless the player has knocked at that club too. A member has no need of one."""
    knocks.exclude(club__in=merge.player.knocks.values("club")).update(player=merge.player)
    knocks.delete()
    merge.player.knocks.filter(club__in=membership.players().filter(player=merge.player).values("club")).delete()


def merge_claims(claims: QuerySet[Claim], merge: Merge) -> None:
    """Put the player in the guest's part, unless that answers or repeats a claim. No yes outlives the merge."""
    moved = []
    for claim in claims.exclude(state=Claim.State.REFUSED):
        pair = [merge.player.id if each == merge.guest.id else each for each in (claim.guest_id, claim.newcomer_id)]
        if pair[0] != pair[1]:
            moved.append(Claim(club_id=claim.club_id, guest_id=pair[0], newcomer_id=pair[1]))
    claims.delete()
    Claim.objects.bulk_create(moved, ignore_conflicts=True)


def block_memberships(members: QuerySet[Member], player: Player) -> None:
    give_back_places(members)
    refresh_memberships(members, player)


def refresh_memberships(members: QuerySet[Member], player: Player) -> None:
    """After a block or its end, give the player a label of their own, and each club an owner who can play."""
    club_ids = list(members.values_list("club", flat=True))
    renumber_all(members)
    ensure_owners(club_ids)
    recheck_turns(*club_ids)


def end_memberships(members: QuerySet[Member], player: Player) -> None:
    """Leave every club, and delete those that have no race left. A tournament's results show no name at all."""
    give_back_places(members)
    delete_emptied_clubs(members)
    enrolment.end_all(members)
    members.update(given_name="")
    members.filter(club__holds_tournaments=True).update(given_name=HIDDEN)
    renumber_all(members)


def delete_emptied_clubs(members: QuerySet[Member]) -> None:
    Club.objects.filter(id__in=members.values("club"), matches=None, holds_tournaments=False).delete()
