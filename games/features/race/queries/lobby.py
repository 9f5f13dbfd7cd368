"""Read what a lobby shows of its club to each visitor."""

from dataclasses import dataclass, replace

from games.matches import access
from games.matches.access import Visit
from games.matches.finding import latest_in
from games.matches.terms import Terms
from games.members import knocks, membership
from games.models import Club, Match, Seat
from games.models.match import named_seats
from games.rules.places import is_win


@dataclass(frozen=True)
class ClubStatus:
    """This says how a visitor stands with a match's club."""

    club: Club
    is_member: bool
    must_knock: bool
    is_knocking: bool
    was_declined: bool
    is_next: bool


def club_status(match: Match, player_id: int | None) -> ClubStatus | None:
    club = match.club
    if club is None or not match.is_open_to_others:
        return None
    member = membership.find(club, player_id)
    knock = knocks.of(club, player_id)
    return ClubStatus(
        club=club,
        is_member=member is not None,
        must_knock=membership.must_knock(club, player_id),
        is_knocking=knock is not None and not knock.is_declined,
        was_declined=knock is not None and knock.is_declined,
        is_next=member is not None and member.is_next and latest_in(club) == match,
    )


@dataclass(frozen=True)
class LastRace:
    winners: list[Seat]


def last_race(visit: Visit) -> LastRace | None:
    """Give the winners of the race before this one, or None if there was none or the visitor may not see it."""
    last = visit.match.previous
    if last is None or (last.private and access.shut_out(last.id, last.club_id, {visit.player_id})):
        return None
    seats = list(named_seats().filter(match=last).order_by("number"))
    places = [seat.place for seat in seats]
    return LastRace([seat for seat in seats if is_win(seat.place, places)])


def present_terms(visit: Visit) -> Terms:
    chosen = visit.seating().chosen_deal
    return replace(Terms.again(visit.match), deal=int(chosen) if chosen else None)
