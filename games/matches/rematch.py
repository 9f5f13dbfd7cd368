"""A club's next race: the terms of its last, new deals, and a seat kept for each who raced or is waiting to."""

from dataclasses import replace

from django.db import transaction

from games.clubs import members, standings
from games.matches import deals
from games.matches.changes import changing
from games.matches.finding import latest_in
from games.matches.opening import deals_for, open_match, place_at
from games.matches.seating import changing_seats, take_seat
from games.matches.tables import read_table
from games.matches.terms import Terms
from games.models import Club, Match, Member, Seat
from games.models.locks import lock_club
from games.protocol.refusals import Cause, Refused
from games.protocol.table import MAX_SEATS
from games.ways import FRIENDS


def rematch(match_id: int, player_id: int) -> str:
    """Lead a racer to the next race, and give its code. They are ready in it, if it is on the terms that they know."""
    table = read_table(match_id)
    if table.finished_at is None:
        raise Refused(Cause.NOT_FINISHED)
    if not table.allows.rematch:
        raise Refused(Cause.NO_REMATCH)
    table.own_seat(player_id)
    following = present_race(_club_of(match_id, player_id), player_id)
    members.accept_invitation(match_id, player_id)
    with changing_seats(following.id) as (change, club):
        there = change.table
        place = members.member(club, player_id) if club else None
        if place and not place.must_knock and not there.has_begun:
            if there.seat_of(player_id) is None:
                take_seat(there, club, place.player, there.most_seats)
            if there.previous_id == match_id and there.edition == 0:
                following.seats.filter(player=player_id, ghost=False).update(ready=True)
    return following.code


def present_race(club: Club, host_id: int | None) -> Match:
    """The race that is on, or its lobby, which is opened if there is none. Never inside a transaction: it may wait."""
    while (last := latest_in(club)).finished_at is not None:
        terms = Terms.again(last)
        solved = deals_for(terms)
        with transaction.atomic():
            last.club = club = lock_club(club.id)
            if latest_in(club) == last:
                standings.bring_up_to_date(club)
                seats = _kept_seats(club, last, host_id)
                open_match(_next_terms(last, len(seats)), solved, seats, previous=last)
            else:
                deals.stock(terms.rule, terms.quality, *solved)
    return last


def _next_terms(last: Match, kept: int) -> Terms:
    terms = Terms.again(last)
    return replace(terms, way=FRIENDS, seats=max(2, kept)) if last.has_a_door else terms


def _club_of(match_id: int, player_id: int) -> Club:
    """A race that was not made by a link gets its club with its first rematch. Whoever asks is the owner."""
    if club := Club.objects.filter(matches=match_id).first():
        return club
    with changing(match_id):
        match = Match.objects.get(id=match_id)
        if match.club is None:
            match.club = Club.objects.create(code=match.code)
            match.save(update_fields=["club"])
            for seat in sorted(match.seats.select_related("player"), key=lambda seat: seat.player_id != player_id):
                seat.member = place_at(match.club, match_id, seat.player, is_invited=seat.player_id != player_id)
                seat.save(update_fields=["member"])
                if seat.player.is_deleted:
                    members.depart(seat.member)
    return match.club


def _kept_seats(club: Club, last: Match, host_id: int | None) -> list[Seat]:
    welcome = club.members.filter(has_left=False, must_knock=False, player__is_active=True).select_related("player")
    if last.rated or last.capped:
        welcome = welcome.exclude(player__username=None)
    racers = list(welcome.filter(seats__match=last).order_by("seats__number"))
    late = [place for place in welcome.filter(is_next=True).order_by("id") if place not in racers]
    places = [*racers, *late][:MAX_SEATS]
    Member.objects.filter(club=club, is_next=True).update(is_next=False)
    seats = [
        Seat(number=number, player=place.player, member=place, ghost=place.player.is_bot)
        for number, place in enumerate(places)
    ]
    # Whoever opens the lobby is its host, and so can go on without a racer who has left.
    return sorted(seats, key=lambda seat: seat.player_id != host_id)
