"""Open a club's next race, with its last terms, new deals, and a seat kept for each who raced or is waiting to."""

from dataclasses import replace

from django.db import transaction
from django.db.models import QuerySet

from games.core import clock
from games.core.protocol.refusals import Cause, Refused
from games.core.protocol.table import MAX_SEATS
from games.matches import deals
from games.matches.changes import changing
from games.matches.finding import latest_in
from games.matches.opening import deals_for, member_for, open_match
from games.matches.seating import changing_seats, take_seat
from games.matches.tables import read_table
from games.matches.terms import Terms
from games.matches.ways import FRIENDS
from games.models import Club, Match, Member, Seat
from games.models.locks import hold_player, lock_club
from games.models.match import live_races
from games.models.prepared import prepared
from games.people.members import enrolment, membership, standings

OFFER_STANDS_MS = 600_000


def rematch(match_id: int, player_id: int) -> str:
    """Lead a racer to the next race, and return its code. They are ready in it, if it is on terms that they know."""
    table = read_table(match_id)
    if table.finished_at is None:
        raise Refused(Cause.NOT_FINISHED)
    if not table.allows.rematch:
        raise Refused(Cause.NO_REMATCH)
    table.own_seat(player_id)
    following = current_race(_club_of(match_id, player_id), player_id)
    enrolment.take_part(match_id, player_id)
    with changing_seats(following.id) as (change, club):
        next_table = change.table
        member = membership.find_seatable(club, player_id) if club else None
        if member and not next_table.has_begun:
            if next_table.seat_of(player_id) is None:
                take_seat(next_table, club, member.player)
            if _has_known_terms(following.id, match_id):
                following.seats.filter(player=player_id, ghost=False).update(ready=True, away_since=change.now)
    return following.code


def _has_known_terms(lobby_id: int, played_id: int) -> bool:
    """Say whether no host has changed the terms in any of the club's lobbies since a race was played."""
    since = live_races().filter(club__matches=lobby_id, id__gt=played_id, id__lte=lobby_id)
    return not since.filter(edition__gt=0).exists()


def withdraw_old_offers(match: Match) -> None:
    """Stop a result from offering a rematch for racers who asked for one long ago, and never came to its lobby."""
    long_ago = clock.now() - OFFER_STANDS_MS
    if old := prepared(_old_offers)(match, long_ago).first():
        with changing(old.match_id) as change:
            _old_offers(match, long_ago).filter(id__in=[seat.id for seat in change.table.absent]).update(ready=False)


def _old_offers(match: Match, before: int) -> QuerySet[Seat]:
    waiting = Seat.objects.filter(match__previous=match, match__begun_at=None, ghost=False, ready=True)
    return waiting.filter(away_since__lt=before)


def current_race(club: Club, host_id: int | None) -> Match:
    """Return a club's unfinished race or lobby, opening a lobby if there is none.

    Never call this inside a transaction, since it may wait for deals.
    """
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
    return replace(terms, way=FRIENDS, seats=max(2, kept)) if last.is_open_to_others else terms


def _club_of(match_id: int, player_id: int) -> Club:
    """Return a match's club. A race that was not made by a link gets one now, and whoever asks is its owner."""
    if club := Club.objects.filter(matches=match_id).first():
        return club
    with changing(match_id):
        match = Match.objects.get(id=match_id)
        if match.club is None:
            match.club = Club.objects.create(code=match.code, is_among_strangers=True)
            match.save(update_fields=["club"])
            for seat in sorted(match.seats.select_related("player"), key=lambda seat: seat.player_id != player_id):
                if hold_player(seat.player_id):
                    seat.member = member_for(match.club, match_id, seat.player, is_invited=seat.player_id != player_id)
                else:
                    seat.member = match.club.members.create(player=seat.player, status=Member.Status.LEFT)
                seat.save(update_fields=["member"])
    return match.club


def _kept_seats(club: Club, last: Match, host_id: int | None) -> list[Seat]:
    eligible = membership.seatable_in(club).select_related("player")
    if last.rated or last.capped:
        eligible = eligible.exclude(player__username=None)
    holders, waiting = membership.holders_in(club), membership.next_to_race_in(club)
    racers = [holders.get(each, each) for each in last.seats.order_by("number").values_list("member", flat=True)]
    wanted = list(dict.fromkeys([*racers, *waiting.order_by("id").values_list("id", flat=True)]))
    kept = sorted(eligible.filter(id__in=wanted), key=lambda member: wanted.index(member.id))
    enrolment.set_status(waiting, Member.Status.ACTIVE)
    seats = [
        Seat(number=number, player=member.player, member=member, ghost=member.player.is_bot)
        for number, member in enumerate(kept[:MAX_SEATS])
    ]
    # Whoever opens the lobby is its host, and so can go on without a racer who has left.
    return sorted(seats, key=lambda seat: seat.player_id != host_id)
