"""Turns, played through the services."""

from games.matches import lobby, presence
from games.matches.tables import read_table
from games.people.players.guests import new_guest
from games.play.clubs import admission
from games.play.turns import closing, playing
from tests.support.clubs import play_cards
from tests.support.matches import arrive, seated, stop


def new_club(players=("Ann", "Bob"), **terms):
    """A club that has never raced, whose first player has invited the others. Gives it, and its players."""
    host, *friends = players = [new_guest(player) if isinstance(player, str) else player for player in players]
    club = seated([host], **{"seats": 2, "deal": None, **terms})[0].club
    for friend in friends:
        admission.join_by_invitation(club, friend)
    club.refresh_from_db()
    return club, *players


def begin_a_turn(time, club, player):
    match = playing.play(club, player)
    arrive(match, seats=1)
    lobby.ready(match.id, player.id)
    time.now = max(time.now, read_table(match.id).hole.starts_at)
    presence.report(match.id, "tests", None)
    return match


def take_a_turn(time, club, player, cards=0):
    """Play so many cards a second after the deal, and stop. Then do what the sweep would."""
    match = begin_a_turn(time, club, player)
    time.skip(1)
    if cards:
        play_cards(match, player, cards)
    stop(match, player)
    sweep()
    return match


def sweep():
    for club in closing.clubs_with_turns_due():
        closing.close_what_is_due(club)


def standings(client, club):
    rows = client.get(f"{club.get_absolute_url()}standings.json").json()["rows"]
    return {row["name"]: (row["wins"], row["races"]) for row in rows}
