"""Read what a lobby shows of its club to each visitor."""

from dataclasses import dataclass, replace

from django.db.models import QuerySet

from games.core.protocol.table import MAX_SEATS
from games.matches import access
from games.matches.access import Visit
from games.matches.finding import latest_in
from games.matches.terms import Terms
from games.models import Club, Match, Member, Seat, Turn
from games.models.match import named_seats
from games.models.prepared import prepared
from games.people.members import knocks, membership


@dataclass(frozen=True)
class ClubStatus:
    """This says how a visitor stands with a match's club."""

    club: Club
    is_member: bool
    must_knock: bool
    is_knocking: bool
    was_declined: bool
    is_next: bool
    was_removed: bool

    @property
    def may_invite(self) -> bool:
        return self.is_member and not self.must_knock


def club_status(match: Match, player_id: int | None) -> ClubStatus | None:
    club = match.club
    if club is None or not match.is_open_to_others:
        return None
    member = membership.find(club, player_id)
    is_seatable = member is not None and member.status in membership.SEATABLE
    knock = knocks.of(club, player_id)
    return ClubStatus(
        club=club,
        is_member=member is not None,
        must_knock=not is_seatable and membership.must_knock(club, player_id),
        is_knocking=knock is not None and not knock.is_declined,
        was_declined=knock is not None and knock.is_declined,
        is_next=member is not None and member.status == Member.Status.NEXT and latest_in(club) == match,
        was_removed=not is_seatable and membership.was_removed(club, player_id),
    )


@dataclass(frozen=True)
class LastRace:
    match: Match
    winners: list[Seat]


def last_race(visit: Visit) -> LastRace | None:
    """Return the club's result before this lobby, live or by turns, or None if it has none that the visitor may see."""
    club, player_id = visit.match.club, visit.player_id
    results = [visit.match.previous] if visit.match.previous else []
    if club and membership.find(club, player_id):
        results += [turn.race for turn in _closed_turns(club).all(1) if turn.race]
    last = max(results, key=lambda match: match.finished_at or 0, default=None)
    if last is None or (last.private and access.shut_out(last.id, last.club_id, {player_id})):
        return None
    has_a_winner = last.seats.filter(place__gt=1).exists()
    firsts = named_seats().filter(match=last, place=1).order_by("number")[:MAX_SEATS]
    return LastRace(last, list(firsts) if has_a_winner else [])


@prepared
def _closed_turns(club: Club) -> QuerySet[Turn]:
    return Turn.objects.filter(club=club, race__isnull=False).select_related("race").order_by("-race_id")


def present_terms(visit: Visit) -> Terms:
    chosen = visit.seating().chosen_deal
    return replace(Terms.again(visit.match), deal=int(chosen) if chosen else None)
