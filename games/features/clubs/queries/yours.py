"""A player's clubs, and who is at each one's table."""

from dataclasses import dataclass

from django.db.models import Exists, OuterRef, Prefetch, Subquery

from games.clubs import members
from games.matches.played import Racer, racer
from games.matches.tables import read_tables
from games.models import Club, Match, Member, Player, Presence
from games.protocol.table import Table

NAMED = 3  # a club with no name goes by so many of its members'


@dataclass(frozen=True)
class Entry:
    club: Club
    others: list[Player]  # the first few
    has_more: bool
    table_code: str
    waiting: list[Racer]  # those who sit in its lobby just now
    is_racing: bool


def find_club(code: str, player_id: int | None) -> Club | None:
    """Only for a member."""
    club = Club.objects.filter(code=code).first()
    return club if club and members.member(club, player_id) else None


def clubs_of(player: Player, limit: int) -> list[Entry]:
    """Those in which somebody else is waiting come first, and then the most lately used."""
    latest = Match.objects.filter(club=OuterRef("id")).order_by("-id").values("id")[:1]
    own = player.memberships.filter(has_left=False).values("club")
    clubs = Club.objects.filter(id__in=own, is_lasting=True).annotate(latest_id=Subquery(latest))
    attended = Exists(Presence.objects.filter(match=OuterRef("latest_id"), seats__gt=0))
    others = Member.objects.filter(has_left=False, player__is_bot=False).exclude(player=player)
    first_few = others.select_related("player").defer("record", "pairs").order_by("id")[: NAMED + 1]
    likely = clubs.alias(attended=attended).order_by("-attended", "-latest_id")[: 2 * limit]
    found = list(likely.prefetch_related(Prefetch("members", first_few, to_attr="others")))
    tables = {table.club_id: table for table in read_tables([club.latest_id for club in found])}
    entries = [_entry(club, tables[club.id], player) for club in found]
    return sorted(entries, key=lambda entry: not entry.waiting)[:limit]


def _entry(club: Club, table: Table, player: Player) -> Entry:
    others = [member.player for member in club.others]  # type: ignore[attr-defined]
    there = [seat for seat in table.people if seat not in table.absent and seat.player_id != player.id]
    here = [racer(table, seat, player.id) for seat in there]
    return Entry(
        club=club,
        others=others[:NAMED],
        has_more=len(others) > NAMED,
        table_code=table.code,
        waiting=[] if table.has_begun else here,
        is_racing=table.has_begun and table.finished_at is None and bool(here),
    )
