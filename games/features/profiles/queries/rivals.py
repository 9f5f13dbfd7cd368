"""Find a player's rivals, and the club in which a visitor can play them."""

from typing import NamedTuple

from games.core.names.labels import Nametag
from games.core.results.career import Career, Meetings
from games.core.results.totals import HeadToHead
from games.models import Club, Player
from games.people.members import membership
from games.play.careers.selection import Selection
from games.play.clubs.pairs import two_person_clubs


class Rival(NamedTuple):
    player: Player
    nametag: Nametag
    head_to_head: HeadToHead


def meetings_shown(selection: Selection, career: Career) -> Meetings:
    """Return the races against rivals that a profile's viewer may know of. Only its owner knows of private ones."""
    return career.meetings if selection.is_own else career.public_meetings


def rivals_shown(selection: Selection, career: Career) -> list[Rival]:
    """Return the rivals met most often. Only a profile's owner sees those whose names are flagged."""
    records = meetings_shown(selection, career).most_met()
    players = (Player.objects if selection.is_own else Player.objects.filter(is_flagged=False)).in_bulk(records)
    nametags = selection.nametags(list(players.values()))
    return [Rival(players[each], nametags[each], record) for each, record in records.items() if each in players]


def club_to_play_in(viewer: Player, player: Player) -> Club | None:
    """Return the two players' own club, or else the newest one that they share. Strangers have none."""
    own = membership.players().filter(membership.IN_A_CLUB_OF_FRIENDS, player=viewer, club__is_lasting=True)
    shared = membership.players().filter(player=player, club__in=own.values("club")).select_related("club")
    newest = shared.defer("totals", "pairs").order_by("club").last()
    return two_person_clubs(viewer, [player]).get(player.id, newest.club) if newest else None
