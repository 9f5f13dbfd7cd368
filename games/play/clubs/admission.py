"""Give a person a seat: by the club's invitation, by a match's link alone, or by a knock that a member answers."""

from contextlib import suppress

from django.db import transaction

from games.core import clock
from games.core.protocol.refusals import Cause, Refused
from games.matches.changes import catch_up
from games.matches.finding import last_two_in
from games.matches.seating import available_seat, changing_seats, take_seat
from games.matches.tables import read_table
from games.models import Club, Knock, Match, Member, Player, Presence
from games.models.locks import lock_club
from games.people.members import claims, enrolment, knocks, membership
from games.play.clubs.vouching import vouch


def require_room(match: Match, player: Player | None) -> None:
    """Refuse what `join` would refuse, before a guest is made for nothing."""
    table = read_table(match.id)
    available_seat(table, player)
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
            available_seat(table, player)
            knocks.add(club, player)
            claims.ask_about_a_namesake(club, player)
        else:
            take_seat(table, club, player)
    if club and (table.door or change.table.door):
        refresh_knocks(club, but=match_id)


def join_by_invitation(club: Club, player: Player) -> None:
    """Make a member of whoever has the invitation, and find them a seat. Only one who was removed has to knock."""
    with transaction.atomic():
        club = lock_club(club.id)
        if membership.was_removed(club, player.id):
            knocks.add(club, player)
        else:
            claims.ask_about_a_namesake(club, player)
            _find_a_seat(club, enrolment.enrol(club, player))
    refresh_knocks(club)


def let_in_if_the_link_is_enough(club: Club, player: Player) -> None:
    """Admit one who was made to knock only because they have a member's name, once they say that they are another."""
    with transaction.atomic():
        club = lock_club(club.id)
        if knocks.waiting(club).filter(player=player).exists() and not membership.must_knock(club, player.id):
            _find_a_seat(club, enrolment.enrol(club, player))
    refresh_knocks(club)


def knock(club: Club, player: Player, *, for_another_membership: bool = False) -> None:
    """Knock, at any time. A member gets the first free seat instead, unless they ask for a lost membership."""
    with transaction.atomic():
        club = lock_club(club.id)
        member = membership.find_seatable(club, player.id)
        if member and not for_another_membership:
            _find_a_seat(club, enrolment.enrol(club, player))
        else:
            knocks.add(club, player)
            claims.ask_about_a_namesake(club, player)
    refresh_knocks(club)


def admit(match_id: int, player_id: int | None, knock_id: int, lost_member_id: int | None = None) -> None:
    """Let someone in as themselves, or as the guest whose membership they have lost."""
    with transaction.atomic():
        club, answerer, answered = _lock_for_an_answer(match_id, player_id, knock_id)
        if lost_member_id is None:
            _find_a_seat(club, enrolment.enrol(club, answered.player))
        else:
            _find_a_seat(club, vouch(club, lost_member_id, answered.player, answerer))
    refresh_knocks(club)


def decline(match_id: int, player_id: int | None, knock_id: int) -> None:
    with transaction.atomic():
        club, _, answered = _lock_for_an_answer(match_id, player_id, knock_id)
        Knock.objects.filter(id=answered.id).update(is_declined=True, made_at=clock.now())
    refresh_knocks(club)


def refresh_knocks(club: Club, but: int | None = None) -> None:
    """Send the club's present knocks to the members who have its latest race, the result before, or a turn open."""
    being_read = Match.objects.filter(id__in=Presence.objects.values("match"))
    at_a_turn = being_read.filter(contest__turn__club=club).values_list("id", flat=True)
    for match_id in {*(match.id for match in last_two_in(club)), *at_a_turn}:
        if match_id != but:
            with suppress(Match.DoesNotExist):
                catch_up(match_id)


def _lock_for_an_answer(match_id: int, player_id: int | None, knock_id: int) -> tuple[Club, Member, Knock]:
    """Lock the match's club, and return it with the member who answers and the knock that they answer."""
    club_id = Match.objects.values_list("club", flat=True).get(id=match_id)
    club = lock_club(club_id) if club_id else None
    answerer = membership.players_of(club).filter(player=player_id).first() if club else None
    if club is None or answerer is None:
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
                take_seat(table, club, member.player, is_let_in=True)
            except Refused:
                enrolment.set_status(club.members.filter(id=member.id), Member.Status.NEXT)
