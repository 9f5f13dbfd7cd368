"""Keep the question whether a newcomer is one of a club's guests. Whoever changes a claim holds its club's lock."""

from django.db.models import Exists, F, OuterRef, Q, QuerySet

from games.models import Claim, Club, Member, Player
from games.models.prepared import prepared
from games.people.members import membership

State = Claim.State


def namesake_of(club: Club, player: Player) -> Member | None:
    """Return the member who has a newcomer's name, and may be the newcomer in another browser. A guest comes first."""
    if membership.find_present_or_former(club, player.id):
        return None
    members = membership.members_of(club).filter(player__is_active=True)
    names = members.order_by(F("player__username").asc(nulls_first=True), "id").values_list("id", "player__name")
    found = next((member_id for member_id, name in names if name.casefold() == player.name.casefold()), None)
    return members.select_related("player").get(id=found) if found else None


def ask_about_a_namesake(club: Club, newcomer: Player) -> None:
    namesake = namesake_of(club, newcomer)
    if namesake and namesake.player.is_guest:
        Claim.objects.get_or_create(club=club, guest=namesake.player, newcomer=newcomer)


def ask_about_those_held_by(holder: Member) -> None:
    """Open a claim for each member whom a holder continues, so that either browser can say that it is a mistake."""
    for member in Member.objects.filter(id__in=membership.held_by(holder)[1:], player__is_active=True):
        holder.club.claims.filter(guest=member.player_id, newcomer=holder.player_id, state=State.REFUSED).delete()
        holder.club.claims.get_or_create(guest_id=member.player_id, newcomer_id=holder.player_id)


def waiting_for(player_id: int) -> QuerySet[Claim]:
    """Return the claims that a player has to answer, or whose refusal they have yet to read.

    A guest is not troubled by a namesake who has said nothing, unless a friend has given the guest's place away.
    """
    given = Member.objects.filter(club=OuterRef("club"), player=OuterRef("guest"))
    is_given = Exists(given.filter(continued_by__player=OuterRef("newcomer")))
    as_the_guest = Q(guest=player_id) & (Q(state=State.ASKED) | Q(state=State.OPEN, is_given=True))
    as_the_newcomer = Q(newcomer=player_id) & ~Q(state=State.ASKED)
    claims = Claim.objects.annotate(is_given=is_given).filter(as_the_guest | as_the_newcomer)
    return claims.select_related("guest", "newcomer").order_by("-is_given", "id")


def first_waiting_for(player_id: int) -> Claim | None:
    return prepared(waiting_for)(player_id).first()
