"""Give a person a seat, either by the link alone or by a knock that a member answers."""

from contextlib import suppress

from django.db import transaction

from games import clock
from games.matches.changes import catch_up, changing
from games.matches.finding import last_two_in
from games.matches.seating import available_seat, changing_seats, take_seat
from games.matches.tables import read_table
from games.members import knocks, membership
from games.models import Club, Knock, Match, Member, Player, Seat
from games.models.locks import lock_club
from games.protocol.refusals import Cause, Refused
from games.protocol.table import MAX_SEATS, Table


def require_room(match: Match, player: Player | None) -> None:
    """Refuse what `join` would refuse, before a guest is made for nothing."""
    table = read_table(match.id)
    available_seat(table, player, table.most_seats)
    player_id = player.id if player else None
    if match.club and membership.must_knock(match.club, player_id):
        knocks.require_room(match.club, player)
    elif match.club and not membership.find(match.club, player_id):
        membership.require_room(match.club)


def join(match_id: int, player: Player) -> None:
    """Take a seat or, for one who must be let in, knock."""
    with changing_seats(match_id) as (change, club):
        table = change.table
        if table.seat_of(player.id):
            return
        if club and membership.must_knock(club, player.id):
            available_seat(table, player, table.most_seats)
            knocks.add(club, player)
        else:
            take_seat(table, club, player, table.most_seats)
    if club and (table.door or change.table.door):
        refresh_knocks(club, but=match_id)


def may_be_a_returning_guest(club: Club, player: Player) -> bool:
    """Say whether a newcomer has the name of a guest who is a member, and so may be that guest in another browser."""
    if membership.find(club, player.id):
        return False
    guests = membership.members_of(club).filter(player__username=None)
    return any(name.casefold() == player.name.casefold() for name in guests.values_list("player__name", flat=True))


def knock(club: Club, player: Player, *, for_another_membership: bool = False) -> None:
    """Knock, at any time. A member gets the first free seat instead, unless they ask for a lost membership."""
    with transaction.atomic():
        club = lock_club(club.id)
        member = membership.find(club, player.id)
        if member and not member.must_knock and not for_another_membership:
            _find_a_seat(club, member)
        else:
            knocks.add(club, player)
    refresh_knocks(club)


def admit(match_id: int, player_id: int | None, knock_id: int, lost_member_id: int | None = None) -> None:
    """Let someone in as themselves, or as the guest whose membership they have lost."""
    with transaction.atomic():
        club, answerer, answered = _lock_for_an_answer(match_id, player_id, knock_id)
        if lost_member_id is not None:
            _transfer_membership(club, lost_member_id, answered.player, answerer)
        _find_a_seat(club, membership.enrol(club, answered.player))
    refresh_knocks(club)


def decline(match_id: int, player_id: int | None, knock_id: int) -> None:
    with transaction.atomic():
        club, _, answered = _lock_for_an_answer(match_id, player_id, knock_id)
        Knock.objects.filter(id=answered.id).update(is_declined=True, made_at=clock.now())
    refresh_knocks(club)


def refresh_knocks(club: Club, but: int | None = None) -> None:
    """Send the club's present knocks to the members who have its latest race, or the result before, open."""
    for match in last_two_in(club):
        if match.id != but:
            with suppress(Match.DoesNotExist):
                catch_up(match.id)


def _lock_for_an_answer(match_id: int, player_id: int | None, knock_id: int) -> tuple[Club, Member, Knock]:
    """Lock the match's club, and give it with the member who answers and the knock that they answer."""
    club_id = Match.objects.values_list("club", flat=True).get(id=match_id)
    club = lock_club(club_id) if club_id else None
    answerer = membership.find(club, player_id) if club else None
    if club is None or answerer is None or answerer.must_knock:
        raise Refused(Cause.NOT_A_MEMBER)
    answered = knocks.waiting(club).filter(id=knock_id).exclude(player=player_id).select_related("player").first()
    if answered is None:
        raise Refused(Cause.NO_SUCH_KNOCK)
    return club, answerer, answered


def _find_a_seat(club: Club, member: Member) -> None:
    """Seat a member in the lobby that is open or, failing that, keep them a seat in the next."""
    with changing_seats(last_two_in(club)[0].id) as (change, _):
        table = change.table
        if table.seat_of(member.player_id) is None:
            try:
                take_seat(table, club, member.player, MAX_SEATS)
            except Refused:
                Member.objects.filter(id=member.id).update(is_next=True)


def _transfer_membership(club: Club, member_id: int, player: Player, answerer: Member) -> None:
    """Give a player a guest's membership, with its seat if a race is on. The guest's finished games stay the guest's.

    An owner's membership comes without the club, which passes to whoever answered: they may have been mistaken.
    """
    member = membership.members_of(club).filter(id=member_id, player__username=None, player__is_active=True).first()
    if member is None or member.player_id in (player.id, answerer.player_id):
        raise Refused(Cause.NO_SUCH_PLACE)
    latest, *earlier = last_two_in(club)
    with changing(latest.id) as change:
        table = change.table
        _require_absence(member, [table, *(read_table(match.id) for match in earlier)])
        seats = Seat.objects.filter(match=table.id)
        if not table.has_begun:
            seats.filter(player__in=[player, member.player]).delete()  # One is taken afresh, with the member's wins.
        elif table.finished_at is None and table.seat_of(player.id) is None:
            seats.filter(member=member).update(player=player)
        if member.is_owner:
            membership.make_owner(answerer)
            member.is_owner = False
        membership.transfer(club, member, player)


def _require_absence(member: Member, tables: list[Table]) -> None:
    if any(member.player_id in table.connected_players for table in tables):
        raise Refused(Cause.PLACE_IN_USE, name=member.nametag.name)
