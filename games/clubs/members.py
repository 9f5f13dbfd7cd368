"""Who is in a club. Whoever changes that holds the club's lock."""

from django.db.models import QuerySet

from games.clubs import standings
from games.models import Club, Knock, Match, Member, Player, Seat
from games.protocol.refusals import Ground, Refused

MAX_MEMBERS = 500


def members_of(club: Club | int) -> QuerySet[Member]:
    """The people who are in it now."""
    return Member.objects.filter(club=club, has_left=False, player__is_bot=False).defer("pairs")


def member(club: Club | int, player_id: int | None) -> Member | None:
    return members_of(club).filter(player=player_id).first() if player_id else None


def has_been_listed(club: Club | int) -> bool:
    """Then strangers have had its link, from /watch/."""
    return Match.objects.filter(club=club, private=False, begun_at__isnull=False).exists()


def must_knock(club: Club, player_id: int | None) -> bool:
    place = _place_of(club, player_id) if player_id else None
    if place and (place.must_knock or not place.has_left):
        return place.must_knock
    return has_been_listed(club)


def require_room(club: Club) -> None:
    if members_of(club).count() >= MAX_MEMBERS:
        raise Refused(Ground.CLUB_FULL, most=MAX_MEMBERS)


def enrol(club: Club, player: Player) -> Member:
    """A person's place, in good standing. One who comes back has the place that they had."""
    place = _place_of(club, player.id) or Member(club=club, player=player, has_left=True)
    if place.has_left:
        require_room(club)
        place.is_owner = not members_of(club).exists()
        if not place.is_owner and not club.is_lasting:
            club.is_lasting = True
            club.save(update_fields=["is_lasting"])
    place.has_left = place.must_knock = False
    place.save()
    club.knocks.filter(player=player).delete()
    return place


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


def depart(place: Member, *, is_removed: bool = False) -> None:
    """An owner's club passes to whoever has been in it longest, and a club that is left empty loses its name."""
    must_knock = is_removed or place.must_knock
    Member.objects.filter(id=place.id).update(has_left=True, is_owner=False, is_next=False, must_knock=must_knock)
    heir = members_of(place.club_id).order_by("-player__is_active", "must_knock", "id").first()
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
    if place.is_owner:
        make_owner(into)
    standings.forget(club)


def _place_of(club: Club, player_id: int) -> Member | None:
    """After a merge a player can have former places too."""
    return club.members.filter(player=player_id).order_by("has_left", "-must_knock", "id").first()
