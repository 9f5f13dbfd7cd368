"""Keep the question whether a newcomer is one of a club's guests. Whoever changes a claim holds its club's lock."""

from django.db.models import F, Q, QuerySet

from games.models import Claim, Club, Member, Player, Seat
from games.models.prepared import prepared
from games.people.members import membership, standings
from games.people.members.namesakes import renumber


def namesake_of(club: Club, player: Player) -> Member | None:
    """Return the member who has a newcomer's name, and may be the newcomer in another browser. A guest comes first."""
    if membership.find(club, player.id):
        return None
    members = membership.members_of(club).filter(player__is_active=True)
    names = members.order_by(F("player__username").asc(nulls_first=True), "id").values_list("id", "player__name")
    found = next((member_id for member_id, name in names if name.casefold() == player.name.casefold()), None)
    return members.select_related("player").get(id=found) if found else None


def ask_about_a_namesake(club: Club, newcomer: Player) -> None:
    namesake = namesake_of(club, newcomer)
    if namesake and namesake.player.is_guest:
        Claim.objects.get_or_create(club=club, guest=namesake.player, newcomer=newcomer)


def waiting_for(player_id: int) -> QuerySet[Claim]:
    """Return the claims that a player has to answer, or has news of."""
    is_serious = Q(newcomer_agrees=True) | Q(given_seats__isnull=False)
    as_the_guest = Q(guest=player_id, guest_agrees=False) & is_serious
    as_the_newcomer = Q(newcomer=player_id) & (Q(newcomer_agrees=False) | ~Q(news=Claim.News.NONE))
    return Claim.objects.filter(as_the_guest | as_the_newcomer).select_related("guest", "newcomer").order_by("id")


def first_waiting_for(player_id: int) -> Claim | None:
    return prepared(waiting_for)(player_id).first()


def record_a_gift(member: Member, newcomer: Player) -> None:
    """Record that a guest's membership is about to be given to a newcomer.

    If the guest was given it too, the newcomer may well be whoever had it before, and is asked that as well.
    """
    for earlier in _gifts_in(member.club_id).filter(newcomer=member.player_id).exclude(guest=newcomer):
        Claim.objects.get_or_create(club_id=member.club_id, guest_id=earlier.guest_id, newcomer=newcomer)
    given = {
        "given_seats": list(member.seats.values_list("id", flat=True)),
        "was_owner": member.is_owner,
        "news": Claim.News.GIVEN,
    }
    Claim.objects.update_or_create(club_id=member.club_id, guest_id=member.player_id, newcomer=newcomer, defaults=given)


def record_a_refusal(claim: Claim) -> None:
    """Keep a claim only as news for its newcomer. No earlier yes outlives it."""
    claim.news, claim.session_key = Claim.News.REFUSED, ""
    claim.guest_agrees = claim.newcomer_agrees = False
    claim.save()


def take_back(claim: Claim) -> None:
    """Give a guest back their results and their club. The newcomer stays, with what they have played themselves.

    If the membership has been passed on since, those gifts are undone first.
    """
    club = claim.club
    Claim.objects.filter(id=claim.id).update(given_seats=None, was_owner=False)
    while later := _gifts_in(club.id).filter(guest=claim.newcomer).first():
        take_back(later)
        record_a_refusal(later)
    member, _ = club.members.get_or_create(player=claim.guest)
    # A turn that has closed in the meantime has made a new seat for the guest's hand.
    theirs = Q(id__in=claim.given_seats or []) | Q(player=claim.guest, member__in=club.members.all())
    Seat.objects.filter(theirs).exclude(player=claim.newcomer).update(member=member)
    club.members.filter(id=member.id).update(has_left=False, must_knock=False, was_expelled=False, is_invited=False)
    if claim.was_owner:
        membership.make_owner(member)
    membership.ensure_an_owner(club.id)
    # The newcomer steps aside first, so that the guest gets their label back.
    holder = club.members.filter(player=claim.newcomer)
    holder.update(namesake_number=F("namesake_number") + membership.MAX_MEMBERS)
    for member_id in (member.id, *holder.values_list("id", flat=True)):
        renumber(club, member_id)
    standings.clear_cache(club)
    claim.given_seats, claim.was_owner = None, False


def _gifts_in(club_id: int) -> QuerySet[Claim]:
    return Claim.objects.filter(club=club_id, given_seats__isnull=False)
