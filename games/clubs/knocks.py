"""Those who wait to be let into a club."""

from django.db.models import QuerySet

from games import clock
from games.clubs.members import members_of
from games.limits import Limit
from games.models import Club, Knock, Player
from games.protocol.door import Caller, Door
from games.protocol.refusals import Cause, Refused

MAX_KNOCKS = 50
REST_MS = 60_000  # after being turned away


def waiting(club: Club | int) -> QuerySet[Knock]:
    return Knock.objects.filter(club=club, is_declined=False, player__is_active=True)


def of(club: Club | int, player_id: int | None) -> Knock | None:
    return Knock.objects.filter(club=club, player=player_id).first() if player_id else None


def require_room(club: Club, player: Player | None) -> None:
    if waiting(club).exclude(player=player).count() >= MAX_KNOCKS:
        raise Refused(Cause.DOOR_CROWDED, most=MAX_KNOCKS)


def add(club: Club, player: Player) -> None:
    """The caller holds the club's lock."""
    Limit.KNOCKS.spend(player.id)
    if club.knocks.filter(player=player, is_declined=True, made_at__gt=clock.now() - REST_MS).exists():
        raise Refused(Cause.TURNED_AWAY)
    require_room(club, player)
    club.knocks.update_or_create(player=player, defaults={"made_at": clock.now(), "is_declined": False})


def door_of(club_id: int) -> Door:
    knocks = waiting(club_id).order_by("id").values_list("id", "player", "player__name")
    people = members_of(club_id).filter(player__is_active=True)
    guests = people.filter(player__username=None).order_by("-id").values_list("id", "player", "player__name")
    return Door(
        knocks=tuple(Caller(*knock) for knock in knocks),
        keepers=frozenset(people.filter(must_knock=False).values_list("player", flat=True)),
        guests=tuple(Caller(*guest) for guest in guests),
    )
