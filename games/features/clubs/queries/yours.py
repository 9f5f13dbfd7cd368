"""List a player's clubs, and who is at each club's table."""

from collections.abc import Sequence
from dataclasses import dataclass

from django.db.models import Exists, OuterRef, Prefetch, Subquery
from django.db.models.functions import Coalesce

from games.matches.played import Racer, racer
from games.matches.tables import read_tables
from games.members import membership
from games.models import Club, Knock, Match, Member, Player, Presence, Tournament
from games.protocol.table import Table

ON_THE_HOME_PAGE = 3
NAMES_IN_A_TITLE = 3  # A club with no name goes by the names of this many members.


@dataclass(frozen=True)
class ListedClub:
    club: Club
    others: list[Member]  # the first few members other than the viewer
    has_more: bool
    table_code: str = ""
    waiting: Sequence[Racer] = ()  # those who sit in its lobby just now
    knocking: Player | None = None  # the first of those whom the viewer could let in
    is_racing: bool = False


def find_club(code: str, player_id: int | None) -> Club | None:
    """Give the club with this code, or None if there is none or the player is not a member of it."""
    club = Club.objects.filter(code=code).first()
    return club if club and membership.find(club, player_id) else None


def clubs_for_the_home_page(player: Player | None) -> dict[str, object]:
    clubs = clubs_of(player, ON_THE_HOME_PAGE + 1) if player else []
    return {"clubs": clubs[:ON_THE_HOME_PAGE], "has_more_clubs": len(clubs) > ON_THE_HOME_PAGE}


def clubs_of(player: Player, limit: int) -> list[ListedClub]:
    """List a player's clubs: first those where somebody else is waiting or knocking, then the most recently used."""
    latest = Match.objects.filter(club=OuterRef("id")).order_by("-id").values("id")[:1]
    own = player.memberships.filter(has_left=False, is_invited=False).values("club")
    clubs = Club.objects.filter(id__in=own, is_lasting=True).annotate(latest_id=Subquery(latest))
    raced_at = Match.objects.filter(id=OuterRef("latest_id")).values("created_at")
    held_at = Tournament.objects.filter(club=OuterRef("id")).order_by("-number").values("created_at")[:1]
    clubs = clubs.alias(used_at=Coalesce(Subquery(raced_at), Subquery(held_at)))
    attended = Exists(Presence.objects.filter(match=OuterRef("latest_id"), seats__gt=0))
    knocked_at = Exists(Knock.objects.filter(club=OuterRef("id"), is_declined=False))
    others = Member.objects.filter(has_left=False, player__is_bot=False).exclude(player=player)
    first_few = others.select_related("player").defer("totals", "pairs").order_by("id")[: NAMES_IN_A_TITLE + 1]
    in_order = ("-attended", "-knocked_at", "-used_at", "-latest_id")
    likely = clubs.alias(attended=attended, knocked_at=knocked_at).order_by(*in_order)[: 2 * limit]
    found = list(likely.prefetch_related(Prefetch("members", first_few, to_attr="others")))
    tables = {table.club_id: table for table in read_tables([club.latest_id for club in found if club.latest_id])}
    listed = [_listed(club, tables.get(club.id), player) for club in found]
    return sorted(listed, key=lambda each: (not each.waiting, not each.knocking))[:limit]


def _listed(club: Club, table: Table | None, player: Player) -> ListedClub:
    others = club.others  # type: ignore[attr-defined]
    if table is None:  # A club that holds tournaments has no race of its own.
        return ListedClub(club, others[:NAMES_IN_A_TITLE], len(others) > NAMES_IN_A_TITLE)
    present_seats = [seat for seat in table.people if seat not in table.absent and seat.player_id != player.id]
    present_racers = [racer(table, seat, player.id) for seat in present_seats]
    knocks = table.door.knocks if table.door and player.id in table.door.may_answer else ()
    knockers = [knock.player_id for knock in knocks if knock.player_id != player.id]
    return ListedClub(
        club=club,
        others=others[:NAMES_IN_A_TITLE],
        has_more=len(others) > NAMES_IN_A_TITLE,
        table_code=table.code,
        waiting=[] if table.has_begun else present_racers,
        knocking=Player.objects.get(id=knockers[0]) if knockers else None,
        is_racing=table.has_begun and table.finished_at is None and bool(present_racers),
    )


def two_person_clubs(player: Player, rivals: list[Player]) -> dict[int, Club]:
    """Give, by each rival's id, the newest club whose only people are the player and that rival."""
    people = Member.objects.filter(has_left=False, is_invited=False, player__is_bot=False)
    own = people.filter(player=player, club__is_lasting=True, club__holds_tournaments=False).values("club")
    third = people.filter(club=OuterRef("club")).exclude(player=player).exclude(id=OuterRef("id"))
    members = people.filter(club__in=own, player__in=rivals).exclude(Exists(third)).select_related("club")
    return {member.player_id: member.club for member in members.defer("totals", "pairs").order_by("club")}
