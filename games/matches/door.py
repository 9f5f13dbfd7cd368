"""How a person comes by a seat: by the link alone, or by a knock that a member answers."""

from contextlib import suppress

from django.db import transaction

from games import clock
from games.clubs import knocks, members
from games.matches.changes import catch_up, changing
from games.matches.finding import last_two_in
from games.matches.seating import changing_seats, free_seat, take_seat
from games.matches.tables import read_table
from games.models import Club, Knock, Match, Member, Player, Seat
from games.models.locks import lock_club
from games.protocol.refusals import Cause, Refused
from games.protocol.table import MAX_SEATS, Table


def require_room(match: Match, player: Player | None) -> None:
    """What `join` would refuse, before a guest is made for nothing."""
    table = read_table(match.id)
    free_seat(table, player, table.most_seats)
    player_id = player.id if player else None
    if match.club and members.must_knock(match.club, player_id):
        knocks.require_room(match.club, player)
    elif match.club and not members.member(match.club, player_id):
        members.require_room(match.club)


def has_lost_a_place(match: Match, player: Player) -> bool:
    """Whether a newcomer has the name of a guest who is a member. That guest's other browser may still be open."""
    if match.club is None or members.member(match.club, player.id):
        return False
    guests = members.members_of(match.club).filter(player__username=None)
    return any(name.casefold() == player.name.casefold() for name in guests.values_list("player__name", flat=True))


def join(match_id: int, player: Player) -> None:
    """Take a seat or, for one who must be let in, knock."""
    with changing_seats(match_id) as (change, club):
        table = change.table
        if table.seat_of(player.id):
            return
        if club and members.must_knock(club, player.id):
            free_seat(table, player, table.most_seats)
            knocks.add(club, player)
        else:
            take_seat(table, club, player, table.most_seats)
    if club and (table.door or change.table.door):
        refresh_knocks(club, but=match_id)


def knock(club: Club, player: Player, *, for_a_place: bool = False) -> None:
    """At any time. A member gets the first seat that there is, unless they ask for a place that they once had."""
    with transaction.atomic():
        club = lock_club(club.id)
        place = members.member(club, player.id)
        if place and not place.must_knock and not for_a_place:
            _find_a_seat(club, place)
        else:
            knocks.add(club, player)
    refresh_knocks(club)


def admit(match_id: int, player_id: int | None, knock_id: int, place_id: int | None = None) -> None:
    """Let someone in as themselves, or as the guest whose place they have lost."""
    with transaction.atomic():
        club, keeper, caller = _answer(match_id, player_id, knock_id)
        if place_id is not None:
            _hand_over(club, place_id, caller.player, keeper)
        _find_a_seat(club, members.enrol(club, caller.player))
    refresh_knocks(club)


def decline(match_id: int, player_id: int | None, knock_id: int) -> None:
    with transaction.atomic():
        club, _, caller = _answer(match_id, player_id, knock_id)
        Knock.objects.filter(id=caller.id).update(is_declined=True, made_at=clock.now())
    refresh_knocks(club)


def refresh_knocks(club: Club, but: int | None = None) -> None:
    """After a change to a club's knocks or members. They are at its latest race, or reading the result before."""
    for match in last_two_in(club):
        if match.id != but:
            with suppress(Match.DoesNotExist):
                catch_up(match.id)


def _answer(match_id: int, player_id: int | None, knock_id: int) -> tuple[Club, Member, Knock]:
    """Takes the club's lock."""
    club_id = Match.objects.values_list("club", flat=True).get(id=match_id)
    club = lock_club(club_id) if club_id else None
    keeper = members.member(club, player_id) if club else None
    if club is None or keeper is None or keeper.must_knock:
        raise Refused(Cause.NOT_A_MEMBER)
    caller = knocks.waiting(club).filter(id=knock_id).exclude(player=player_id).select_related("player").first()
    if caller is None:
        raise Refused(Cause.NO_SUCH_KNOCK)
    return club, keeper, caller


def _find_a_seat(club: Club, place: Member) -> None:
    """In the lobby that is open or, failing that, in the next."""
    with changing_seats(last_two_in(club)[0].id) as (change, _):
        table = change.table
        if table.seat_of(place.player_id) is None:
            try:
                take_seat(table, club, place.player, MAX_SEATS if table.allows.inviting else table.size)
            except Refused:
                Member.objects.filter(id=place.id).update(is_next=True)


def _hand_over(club: Club, place_id: int, player: Player, keeper: Member) -> None:
    """The place in this club, with its seat if a race is on. The guest's finished games stay the guest's.

    An owner's place comes without the club, which passes to whoever answered: they may have been mistaken.
    """
    place = members.members_of(club).filter(id=place_id, player__username=None, player__is_active=True).first()
    if place is None:
        raise Refused(Cause.NO_SUCH_PLACE)
    latest, *earlier = last_two_in(club)
    with changing(latest.id) as change:
        table = change.table
        _require_absence(place, [table, *(read_table(match.id) for match in earlier)])
        seats = Seat.objects.filter(match=table.id)
        if not table.has_begun:
            seats.filter(player__in=[player, place.player]).delete()  # one is taken afresh, with the place's wins
        elif table.finished_at is None and table.seat_of(player.id) is None:
            seats.filter(member=place).update(player=player)
        if place.is_owner:
            members.make_owner(keeper)
        members.pass_place(club, place, player)


def _require_absence(place: Member, tables: list[Table]) -> None:
    if any(place.player_id in table.connected_players for table in tables):
        raise Refused(Cause.PLACE_IN_USE, name=place.player.name)
