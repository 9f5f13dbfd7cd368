"""Who is in a club. Whoever changes that holds the club's lock."""

from django.db import transaction
from django.db.models import QuerySet

from games.clubs import standings
from games.models import Club, Knock, Match, Member, Player, Seat
from games.models.locks import lock_club
from games.protocol.refusals import Cause, Refused

MAX_MEMBERS, MAX_FOR_TOURNAMENTS = 500, 2_000


def members_of(club: Club | int) -> QuerySet[Member]:
    """The people who are in it now."""
    return Member.objects.filter(club=club, has_left=False, player__is_bot=False).defer("pairs")


def member(club: Club | int, player_id: int | None) -> Member | None:
    return members_of(club).filter(player=player_id).first() if player_id else None


def has_been_listed(club: Club | int) -> bool:
    """Then strangers have had its link, from /watch/."""
    return Match.objects.filter(club=club, private=False, begun_at__isnull=False).exists()


def must_knock(club: Club, player_id: int | None) -> bool:
    """One who left of their own accord is no stranger."""
    place = _place_of(club, player_id) if player_id else None
    return place.must_knock if place else has_been_listed(club)


def require_room(club: Club) -> None:
    most = MAX_FOR_TOURNAMENTS if club.holds_tournaments else MAX_MEMBERS
    if members_of(club).count() >= most:
        raise Refused(Cause.CLUB_FULL, most=most)


def enrol(club: Club, player: Player, *, is_invited: bool = False) -> Member:
    """A person's place, in good standing. One who comes back has the place that they had."""
    place = _place_of(club, player.id) or Member(club=club, player=player, has_left=True)
    if place.has_left:
        require_room(club)
        place.is_owner = not members_of(club).exists()
    place.has_left = place.must_knock = place.was_expelled = False
    place.is_invited = is_invited
    place.save()
    club.knocks.filter(player=player).delete()
    if not club.is_lasting and not place.is_owner and not is_invited:
        club.is_lasting = True
        club.save(update_fields=["is_lasting"])
    return place


def accept_invitation(match_id: int, player_id: int) -> None:
    """Nobody finds themselves in a club because another kept them a seat. It takes the club's lock itself."""
    invited = Member.objects.filter(club__matches=match_id, player=player_id, is_invited=True, must_knock=False)
    if place := invited.filter(has_left=False).first():
        with transaction.atomic():
            enrol(lock_club(place.club_id), place.player)


def place_for_a_bot(club: Club, bot: Player, match_id: int) -> Member:
    """The first of its places that has no seat in this match."""
    seated = Seat.objects.filter(match=match_id, member__isnull=False).values("member")
    free = club.members.filter(player=bot).exclude(id__in=seated).order_by("id").first()
    return free or club.members.create(player=bot)


def turn_out(place: Member) -> None:
    """After the host has freed their seat. Nobody can shut the owner out, and one who never raced is no member."""
    if place.is_owner:
        return
    Member.objects.filter(id=place.id).update(must_knock=True, is_next=False, has_left=not place.seats.exists())


def depart(place: Member, *, is_expelled: bool = False) -> None:
    """An owner's club passes to whoever has been in it longest, and a club that is left empty loses its name."""
    Member.objects.filter(id=place.id).update(
        has_left=True,
        is_owner=False,
        is_next=False,
        must_knock=is_expelled or place.must_knock,
        was_expelled=is_expelled,
    )
    heir = members_of(place.club_id).order_by("-player__is_active", "is_invited", "must_knock", "id").first()
    if heir is None:
        Club.objects.filter(id=place.club_id).update(name="")
    elif place.is_owner:
        make_owner(heir)


def make_owner(place: Member) -> None:
    Member.objects.filter(club=place.club_id, is_owner=True).update(is_owner=False)
    Member.objects.filter(id=place.id).update(is_owner=True, must_knock=False)
    Knock.objects.filter(club=place.club_id, player=place.player_id).delete()


def pass_place(club: Club, place: Member, player: Player) -> None:
    """The player is that member from now on. Any place that they had is merged into it."""
    for other in club.members.filter(player=player).exclude(id=place.id):
        _merge(club, other, into=place)
    Member.objects.filter(id=place.id).update(player=player)
    club.knocks.filter(player=player).delete()


def _merge(club: Club, place: Member, into: Member) -> None:
    """The races in which the two met stay with the place that is given up."""
    place.seats.exclude(match__in=into.seats.values("match")).update(member=into)
    Member.objects.filter(id=place.id).update(has_left=True, is_owner=False, is_next=False)
    if place.given_name:
        Member.objects.filter(id=into.id).update(given_name=place.given_name)
    if place.is_owner:
        make_owner(into)
    standings.forget(club)


def _place_of(club: Club, player_id: int) -> Member | None:
    """After a merge a player can have former places too."""
    return club.members.filter(player=player_id).order_by("has_left", "-must_knock", "id").first()
