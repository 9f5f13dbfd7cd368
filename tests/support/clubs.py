"""Clubs whose races are played through the services."""

from games.matches import recounting
from games.matches.tables import read_table
from games.models import Knock
from games.people.members.membership import holders_in
from games.people.players.guests import new_guest
from games.play.clubs import admission
from games.play.clubs.rematch import current_race
from tests.support.matches import begin, move, seated, stop


def founded(time, players=("Ann", "Bob"), winner=0, **terms):
    """A club whose first race is over. Gives it, and its players."""
    match, *players = seated(players, **terms)
    run(time, match, players, {players[winner]: 1})
    return match.club, *players


def run(time, match, players, cards):
    """`cards` has how many each player is to play; those who are not in it play none."""
    begin(time, match, players)
    for player, count in cards.items():
        play_cards(match, player, count)
    stop(match, *players)


def play_cards(match, player, count):
    """Play the open hole's best line as far as so many cards."""
    hole = read_table(match.id).hole
    plays = [index for index, each in enumerate(hole.best_line) if each != "d"]
    return move(match, player, hole.best_line[: plays[count - 1] + 1], hole.number)


def next_race(club, host=None):
    return current_race(club, host.id if host else None)


def race_again(time, club, players, cards):
    match = next_race(club)
    run(time, match, players, cards)
    return read_table(match.id)


def recount_the_clubs():
    """Do what the sweep would for the clubs that wait for a recount."""
    while due := recounting.recounts_due():
        for recount in due:
            while recount.go_on():
                pass
            recounting.finish(recount)


def knocking(club, name):
    """Gives the newcomer, and the id of their knock."""
    player = new_guest(name) if isinstance(name, str) else name
    admission.knock(club, player)
    return player, Knock.objects.get(club=club, player=player).id


def by_name(match, field):
    table = read_table(match.id)
    return {seat.name: getattr(seat, field) for seat in table.seats}


def counted_in_the_club(match):
    """Return the seat that counts for each holder in a club's finished race, by the holder's id."""
    holders, first = holders_in(match.club_id), {}
    for seat in sorted(
        match.seats.all(), key=lambda each: (not match.is_by_turns and each.member_id in holders, each.id)
    ):
        first.setdefault(holders.get(seat.member_id, seat.member_id), seat)
    return first


def is_won_in_the_club(seat):
    places = [each.place for each in counted_in_the_club(seat.match).values()]
    return min(places) == seat.place < max(places)
