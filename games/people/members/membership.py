"""Who is in a club. Whoever changes that holds the club's lock."""

from collections.abc import Collection

from django.db import transaction
from django.db.models import Q, QuerySet

from games.core import clock
from games.core.protocol.refusals import Cause, Refused
from games.models import Club, Knock, Match, Member, Player, Seat, Turn
from games.models.locks import lock_club, require_active
from games.models.prepared import prepared
from games.people.members import standings
from games.people.members.namesakes import renumber

MAX_MEMBERS, MAX_FOR_TOURNAMENTS = 500, 2_000
_STATUS = ("has_left", "must_knock", "was_expelled", "is_invited", "is_next")


def members_of(club: Club | int) -> QuerySet[Member]:
    """Return the people who are in a club now, which leaves out its bots and its former members."""
    return Member.objects.filter(club=club, has_left=False, player__is_bot=False).defer("pairs")


def find(club: Club | int, player_id: int | None) -> Member | None:
    return _present(club, player_id).first() if player_id else None


def find_by_invitation(code: str) -> Club | None:
    return Club.objects.filter(invitation=code, holds_tournaments=False).first()


def players_of(club: Club | int) -> QuerySet[Member]:
    """Return the members who can take a seat or a turn with no more ado."""
    return members_of(club).filter(must_knock=False, is_invited=False, player__is_active=True)


def in_good_standing(club: Club | int, player_id: int | None) -> Member | None:
    """Return the player's membership, unless they have none or must knock."""
    member = find(club, player_id)
    return member if member and not member.must_knock else None


def friends_among(player_id: int | None, others: list[int]) -> set[int]:
    """Return those of the others who are, or were, in a club of friends with this player."""
    clubs = Member.objects.filter(player=player_id, club__is_among_strangers=False, is_invited=False).values("club")
    return set(Member.objects.filter(club__in=clubs, player__in=others).values_list("player", flat=True))


def has_been_listed(club: Club | int) -> bool:
    """Say whether a race of the club has been on /watch/, which gave strangers its link."""
    return _listed_races(club).exists()


def must_knock(club: Club, player_id: int | None) -> bool:
    """Say whether the link alone is not enough for this player. It is for one who left of their own accord."""
    member = _present_or_former(club, player_id) if player_id else None
    return member.must_knock if member else has_been_listed(club)


def was_removed(club: Club, player_id: int | None) -> bool:
    """Say whether the player was removed from a seat or from the club, so that even the invitation is not enough."""
    member = _present_or_former(club, player_id) if player_id else None
    return member is not None and member.must_knock


def require_room(club: Club) -> None:
    most = MAX_FOR_TOURNAMENTS if club.holds_tournaments else MAX_MEMBERS
    if prepared(members_of)(club).count() >= most:
        raise Refused(Cause.CLUB_FULL, most=most)


def enrol(club: Club, player: Player, *, is_invited: bool = False) -> Member:
    """Make a person a member in good standing. One who comes back has the membership that they had."""
    require_active(player.id)
    member = _present_or_former(club, player.id) or Member(
        club=club, player=player, has_left=True, joined_at=clock.now()
    )
    is_arriving = member.has_left
    needs_a_label = is_arriving and (member.pk is None or not member.seats.exists())
    if is_arriving:
        require_room(club)
    member.has_left = member.must_knock = member.was_expelled = False
    member.is_invited = is_invited
    member.save()
    club.knocks.filter(player=player).delete()
    if needs_a_label:
        renumber(club, member.id)
    if is_arriving:
        ensure_an_owner(club.id)
    member.refresh_from_db(fields=["is_owner", "namesake_number"])
    if not (club.is_lasting or member.is_owner or is_invited):
        club.is_lasting = True
        club.save(update_fields=["is_lasting"])
    return member


def accept_invitation(match_id: int, player_id: int) -> None:
    """Make a member of one for whom a seat was only kept, now that they have agreed. It takes the club's lock."""
    invited = Member.objects.filter(club__matches=match_id, player=player_id, is_invited=True, must_knock=False)
    if member := invited.filter(has_left=False).first():
        with transaction.atomic():
            enrol(lock_club(member.club_id), member.player)


def enrol_a_bot(club: Club, bot: Player, match_id: int) -> Member:
    """Return the first of the bot's memberships that has no seat in this match, or else a new one."""
    seated = Seat.objects.filter(match=match_id, member__isnull=False).values("member")
    member = club.members.filter(player=bot).exclude(id__in=seated).order_by("id").first()
    if member is None:
        member = club.members.create(player=bot)
        renumber(club, member.id)
    return member


def require_a_knock(member: Member) -> None:
    """Make one whose seat the host has freed knock next time. The owner never has to, and a newcomer is no member."""
    if member.is_owner:
        return
    Member.objects.filter(id=member.id).update(must_knock=True, is_next=False, has_left=not member.seats.exists())
    recheck_turns(member.club_id)


def end(member: Member, *, is_expelled: bool = False) -> None:
    """End a membership, whose row and results stay. A club that is left empty loses its name."""
    Member.objects.filter(id=member.id).update(
        has_left=True,
        is_owner=False,
        is_next=False,
        must_knock=is_expelled or member.must_knock,
        was_expelled=is_expelled,
    )
    ensure_an_owner(member.club_id)
    recheck_turns(member.club_id)
    if not members_of(member.club_id).exists():
        Club.objects.filter(id=member.club_id).update(name="")


def ensure_an_owner(club_id: int) -> None:
    """Pass a club whose owner has gone, or is blocked, to the longest-standing member who can play."""
    if (heir := _in_line_to_own(club_id).first()) and not heir.is_owner:
        make_owner(heir)


def make_owner(member: Member) -> None:
    Member.objects.filter(club=member.club_id, is_owner=True).update(is_owner=False)
    Member.objects.filter(id=member.id).update(is_owner=True, must_knock=False)
    Knock.objects.filter(club=member.club_id, player=member.player_id).delete()


def transfer(club: Club, member: Member, player: Player) -> None:
    """Give a membership and its results to another player, or merge it into the one that they have."""
    own = _present_or_former(club, player.id)
    if own is None:
        Member.objects.filter(id=member.id).update(player=player)
        renumber(club, member.id)
    else:
        _merge(club, member, into=own)
    recheck_turns(club.id)


def set_muted(player: Player, club_ids: Collection[int], *, is_muted: bool) -> None:
    player.memberships.filter(club__in=club_ids).update(is_muted=is_muted)


def recheck_turns(club_id: int) -> None:
    """Have the club's open turns looked at again, since the last member whom one was waiting for may have gone."""
    Turn.objects.filter(club=club_id, due_at__isnull=False).update(due_at=clock.now())


def _merge(club: Club, member: Member, into: Member) -> None:
    """Move a member's results to another, which keeps its own status unless this one's is better.

    A race or a tournament in which both took part stays with the membership that is given up, under its label.
    """
    shared = Q(match__in=into.seats.values("match")) | Q(
        match__contest__in=into.seats.filter(match__contest__isnull=False).values("match__contest")
    )
    Seat.objects.filter(id__in=list(member.seats.exclude(shared).values_list("id", flat=True))).update(member=into)
    if not member.has_left and _distance(member) < _distance(into):
        Member.objects.filter(id=into.id).update(**{name: getattr(member, name) for name in _STATUS})
    if member.is_owner:
        make_owner(into)
    if member.is_muted:
        Member.objects.filter(id=into.id).update(is_muted=True)
    if member.seats.exists():
        Member.objects.filter(id=member.id).update(has_left=True, must_knock=True, is_next=False)
    else:
        Member.objects.filter(id=into.id, given_name="").update(given_name=member.given_name)
        member.delete()
    renumber(club, into.id)
    standings.clear_cache(club)


def _distance(member: Member) -> tuple[bool, ...]:
    """Return a key by which a member in good standing comes first, and one who has left last."""
    return member.has_left, member.must_knock, member.is_invited


def _present_or_former(club: Club, player_id: int) -> Member | None:
    return club.members.filter(player=player_id).first()


@prepared
def _present(club: Club | int, player_id: int) -> QuerySet[Member]:
    return members_of(club).filter(player=player_id)


@prepared
def _in_line_to_own(club_id: int) -> QuerySet[Member]:
    return members_of(club_id).order_by("-player__is_active", "-is_owner", "is_invited", "must_knock", "id")


@prepared
def _listed_races(club: Club | int) -> QuerySet[Match]:
    return Match.objects.filter(club=club, private=False, begun_at__isnull=False)
