"""Give the membership of a guest whose browser is lost to the player whom a friend takes for them.

The caller holds the club's lock. The friend may be mistaken, so a claim records what it takes to give it all back.
"""

from games.core.protocol.refusals import Cause, Refused
from games.matches.changes import changing
from games.matches.finding import last_two_in
from games.matches.tables import read_tables
from games.models import Club, Entry, Match, Member, Player, Seat
from games.models.locks import lock_matches
from games.people.members import claims, membership
from games.play.turns.closing import discard_unbegun
from games.play.turns.finding import open_turns


def give_membership(club: Club, member_id: int, player: Player, answerer: Member) -> None:
    """Give a player a guest's membership, with the club if it is the owner's, and any hand that is being played."""
    member = membership.members_of(club).filter(id=member_id, player__username=None, player__is_active=True).first()
    if member is None or member.player_id in (player.id, answerer.player_id):
        raise Refused(Cause.NO_SUCH_PLACE)
    latest, *earlier = last_two_in(club)
    at_turns = Entry.objects.filter(contest__in=open_turns(club).values("contest"), player=member.player_id)
    attempts = list(at_turns.filter(match__finished_at=None).values_list("match", flat=True))
    lock_matches([latest.id, *attempts])
    for table in read_tables([latest.id, *(match.id for match in earlier), *attempts]):
        if member.player_id in table.connected_players:
            raise Refused(Cause.PLACE_IN_USE, name=member.nametag.name)

    discard_unbegun(attempts)
    for entry in at_turns.filter(match__finished_at=None).exclude(contest__in=player.entries.values("contest")):
        with changing(entry.match_id):
            Seat.objects.filter(match=entry.match_id, ghost=False).update(player=player)
            Entry.objects.filter(id=entry.id).update(player=player)
    _give_the_seat(latest, member, player)
    claims.record_a_gift(member, player)
    membership.transfer(club, member, player)


def _give_the_seat(latest: Match, member: Member, player: Player) -> None:
    with changing(latest.id) as change:
        table = change.table
        seats = Seat.objects.filter(match=table.id)
        if not table.has_begun:
            seats.filter(player__in=[player, member.player]).delete()  # One is taken afresh, with the member's wins.
        elif table.finished_at is None and table.seat_of(player.id) is None:
            seats.filter(member=member).update(player=player)
