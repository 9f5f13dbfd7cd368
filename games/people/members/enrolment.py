"""Change who is in a club, and with which status. The caller holds the club's lock."""

from collections.abc import Collection

from django.db import transaction
from django.db.models import Case, Exists, OuterRef, QuerySet, Value, When

from games.core import clock
from games.models import Club, Member, Player, Seat
from games.models.locks import lock_club, require_active
from games.models.turn import recheck_turns
from games.people.members import continuing, membership, weeks
from games.people.members.membership import Status
from games.people.members.namesakes import renumber
from games.people.members.ownership import ensure_an_owner, ensure_owners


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
    end_all(Member.objects.filter(id=member.id), is_expelled=is_expelled)


def end_all(members: QuerySet[Member], *, is_expelled: bool = False) -> None:
    """End some memberships, whose rows and results stay. A club that is left empty loses its name."""
    club_ids = list(members.values_list("club", flat=True))
    weeks.keep_last_weeks(club_ids)
    by_choice = Case(When(status__in=membership.MUST_KNOCK, then=Value(Status.REMOVED)), default=Value(Status.LEFT))
    members.update(status=Status.EXPELLED if is_expelled else by_choice, is_owner=False)
    ensure_owners(club_ids)
    recheck_turns(*club_ids)
    Club.objects.filter(~Exists(membership.members().filter(club=OuterRef("id"))), id__in=club_ids).update(name="")


def set_muted(player: Player, club_ids: Collection[int], *, is_muted: bool) -> None:
    player.memberships.filter(club__in=club_ids).update(is_muted=is_muted)
