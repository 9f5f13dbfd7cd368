"""Change who is in a club, and with which status. The caller holds the club's lock."""

from collections.abc import Collection

from django.db import transaction
from django.db.models import Q, QuerySet

from games.core import clock
from games.models import Club, Member, Player, Seat
from games.models.locks import lock_club, require_active
from games.models.turn import recheck_turns
from games.people.members import continuing, membership, standings, weeks
from games.people.members.membership import Status
from games.people.members.namesakes import renumber
from games.people.members.ownership import ensure_an_owner


def enrol(club: Club, player: Player, status: Status = Status.ACTIVE) -> Member:
    """Make a person a member, or invite them to be one.

    One who comes back has the membership that they had, even if a friend has given it to somebody else.
    """
    require_active(player.id)
    member = membership.find_present_or_former(club, player.id)
    if member and member.continued_by_id:
        continuing.take_back(club, member)
    member = member or Member(club=club, player=player, status=Status.LEFT, joined_at=clock.now())
    is_arriving = member.status not in membership.PRESENT
    needs_a_label = is_arriving and (member.pk is None or not member.seats.exists())
    if is_arriving:
        membership.require_room(club)
        weeks.keep_last_week(club)
    member.status = status
    member.save(update_fields=["status"] if member.pk else None)
    club.knocks.filter(player=player).delete()
    if needs_a_label:
        renumber(club, member.id)
    if is_arriving:
        ensure_an_owner(club.id)
    member.refresh_from_db(fields=["is_owner", "namesake_number"])
    if not (club.is_lasting or member.is_owner or status is Status.INVITED):
        club.is_lasting = True
        club.save(update_fields=["is_lasting"])
    return member


def enrol_a_bot(club: Club, bot: Player, match_id: int) -> Member:
    """Return the first of the bot's memberships that has no seat in this match, or else a new one."""
    seated = Seat.objects.filter(match=match_id, member__isnull=False).values("member")
    member = club.members.filter(player=bot).exclude(id__in=seated).order_by("id").first()
    if member is None:
        member = club.members.create(player=bot)
        renumber(club, member.id)
    return member


def take_part(match_id: int, player_id: int) -> None:
    """Make active one who was only invited, or had missed a turn, as they agree to play. This takes the club's lock."""
    inactive = membership.yet_to_take_part().filter(club__matches=match_id, player=player_id)
    if member := inactive.first():
        with transaction.atomic():
            club = lock_club(member.club_id)
            if inactive.exists():
                enrol(club, member.player)


def set_status(members: QuerySet[Member], status: Status) -> None:
    """Change the status of some members to another that leaves them just as much in the club, or out of it."""
    Member.objects.filter(id__in=members.values("id")).update(status=status)


def require_a_knock(member: Member) -> None:
    """Make one whose seat the host has freed knock next time. The owner never has to, and a newcomer is no member."""
    if member.is_owner:
        return
    weeks.keep_last_week(member.club)
    stays = member.status in membership.PRESENT and member.seats.exists()
    Member.objects.filter(id=member.id).update(status=Status.UNSEATED if stays else Status.REMOVED)
    recheck_turns(member.club_id)


def end(member: Member, *, is_expelled: bool = False) -> None:
    """End a membership, whose row and results stay. A club that is left empty loses its name."""
    weeks.keep_last_week(member.club)
    by_choice = Status.REMOVED if member.status in membership.MUST_KNOCK else Status.LEFT
    Member.objects.filter(id=member.id).update(status=Status.EXPELLED if is_expelled else by_choice, is_owner=False)
    ensure_an_owner(member.club_id)
    recheck_turns(member.club_id)
    if not membership.members_of(member.club_id).exists():
        Club.objects.filter(id=member.club_id).update(name="")


def set_muted(player: Player, club_ids: Collection[int], *, is_muted: bool) -> None:
    player.memberships.filter(club__in=club_ids).update(is_muted=is_muted)


def transfer(club: Club, member: Member, player: Player) -> None:
    """Hand a guest's membership to the player whom that guest has proved to be, or merge it into the one they have."""
    own = membership.find_present_or_former(club, player.id)
    if own is None:
        Member.objects.filter(id=member.id).update(player=player)
        renumber(club, member.id)
    else:
        _merge(club, member, into=own)
    recheck_turns(club.id)


def _merge(club: Club, member: Member, into: Member) -> None:
    """Move a member's results to another.

    A race or a tournament in which both took part stays with the membership that is given up, under its label.
    """
    weeks.keep_last_week(club)
    leading = _leading_one(club, member, into)
    shared = Q(match__in=into.seats.values("match")) | Q(
        match__contest__in=into.seats.filter(match__contest__isnull=False).values("match__contest")
    )
    Seat.objects.filter(id__in=list(member.seats.exclude(shared).values_list("id", flat=True))).update(member=into)
    Member.objects.filter(id=into.id).update(
        status=leading.status,
        continued_by=leading.continued_by_id,
        is_owner=leading.is_owner,
        is_muted=member.is_muted or into.is_muted,
    )
    Member.objects.filter(continued_by=member).update(continued_by=into)
    Member.objects.filter(id=member.id).update(status=Status.LEFT, continued_by=None, is_owner=False)
    weeks.merge_last_weeks(member, into)
    if not member.seats.exists():
        Member.objects.filter(id=into.id, given_name="").update(given_name=member.given_name)
        member.delete()
    renumber(club, into.id)
    ensure_an_owner(club.id)
    standings.clear_cache(club)


def _leading_one(club: Club, member: Member, other: Member) -> Member:
    """Return the one of a player's two memberships whose status both are to have.

    That is the one which continues the other. Or else each is taken back from whoever continues it, and it is the one
    that stands better with the club.
    """
    for earlier, later in ((member, other), (other, member)):
        if later.id in continuing.successors_of(earlier):
            return later
    for each in (member, other):
        each.refresh_from_db()
        if each.continued_by_id:
            continuing.take_back(club, each)
    member.refresh_from_db()
    other.refresh_from_db()
    if member.status in membership.GONE:
        return other
    return min(other, member, key=lambda each: (not each.is_owner, _BEST_FIRST.index(each.status)))


_BEST_FIRST: tuple[str, ...] = (Status.NEXT, *membership.SEATABLE, Status.UNSEATED, *membership.GONE)
