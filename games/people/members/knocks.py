"""Those who wait to be let into a club."""

from django.db.models import QuerySet

from games.core import clock
from games.core.names.labels import shown_name
from games.core.protocol.door import Door, NamedPlayer
from games.core.protocol.refusals import Cause, Refused
from games.infrastructure.limits import Limit
from games.infrastructure.outbox import notifications
from games.infrastructure.outbox.notifications import Occasion
from games.models import Claim, Club, Knock, Player
from games.models.locks import require_active
from games.models.prepared import prepared
from games.people.members.membership import members_of, players_of
from games.people.members.namesakes import people_among

MAX_KNOCKS = 50
REST_MS = 60_000  # One who has been turned away cannot knock again for this long.


def waiting(club: Club | int) -> QuerySet[Knock]:
    return Knock.objects.filter(club=club, is_declined=False, player__is_active=True)


def of(club: Club | int, player_id: int | None) -> Knock | None:
    return _knocks_by(player_id, club).first() if player_id else None


@prepared
def _knocks_by(player_id: int, club: Club | int) -> QuerySet[Knock]:
    return Knock.objects.filter(club=club, player=player_id)


def require_room(club: Club, player: Player | None) -> None:
    if waiting(club).exclude(player=player).count() >= MAX_KNOCKS:
        raise Refused(Cause.DOOR_CROWDED, most=MAX_KNOCKS)


def add(club: Club, player: Player) -> None:
    """Store a player's knock. The caller holds the club's lock."""
    Limit.KNOCKS.spend(player.id)
    require_active(player.id)
    if club.knocks.filter(player=player, is_declined=True, made_at__gt=clock.now() - REST_MS).exists():
        raise Refused(Cause.TURNED_AWAY)
    require_room(club, player)
    club.knocks.update_or_create(player=player, defaults={"made_at": clock.now(), "is_declined": False})
    notifications.post(Occasion.KNOCK, club.id, players_of(club).exclude(player=player))


def door_of(club_id: int, *, is_among_friends: bool) -> Door:
    """Read who knocks at a club, who may answer, and whose membership a knocker might have lost."""
    knocks = waiting(club_id).select_related("player").order_by("id")
    members = members_of(club_id).filter(player__is_active=True)
    guests = reversed(people_among(members.filter(player__username=None)).items())
    unanswered = Claim.objects.filter(club=club_id, state=Claim.State.ASKED)
    return Door(
        knocks=tuple(NamedPlayer(knock.id, knock.player_id, knock.player.nametag.name) for knock in knocks),
        may_answer=frozenset(players_of(club_id).values_list("player", flat=True)),
        guests=tuple(NamedPlayer(key, each.id, shown_name(each, to_a_friend=is_among_friends)) for key, each in guests),
        claimed=frozenset(unanswered.values_list("guest", flat=True)),
    )
