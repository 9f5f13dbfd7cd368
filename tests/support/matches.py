"""Matches played through the services, inside the test's own process."""

from concurrent.futures import ThreadPoolExecutor
from datetime import UTC
from threading import Barrier

from django.db import connection

from games.core.protocol.inbound import Move
from games.core.protocol.table import Audience
from games.core.solver.bots import play
from games.features.daily import services as daily
from games.lifecycle.naming import sign_up
from games.matches import bots, lobby, moves, presence
from games.matches.opening import create_match
from games.matches.tables import read_table
from games.matches.terms import Terms
from games.people.players.guests import new_guest
from games.play.clubs import admission
from tests.support.deals import DEAL
from tests.support.visitor import PASSWORD


def account(name):
    return sign_up(None, name, PASSWORD)


def seated(players=("Ann", "Bob"), **terms):
    host, *friends = players = [new_guest(player) if isinstance(player, str) else player for player in players]
    match = create_match(Terms(**{"seats": len(players), "deal": DEAL, **terms}), host)
    for friend in friends:
        admission.join(match.id, friend)
    return match, *players


def racing(time, players=("Ann", "Bob"), **terms):
    match, *players = seated(players, **terms)
    begin(time, match, players)
    return match, *players


def begin(time, match, players):
    arrive(match)
    for player in players:
        lobby.ready(match.id, player.id)
    time.now = read_table(match.id).hole.starts_at
    presence.report(match.id, "tests", None)


def arrive(match, seats=0xFF):
    """Open a socket for each of these seats, which have a bit each."""
    return presence.report(match.id, "tests", Audience(seats))


def move(match, player, line, hole=1, table=None):
    return moves.play([moves.Attempt(table or read_table(match.id), player.id, Move(hole, line))])[0]


def work_for_bots():
    while task := bots.claim():
        bots.record(task.hand_id, *play(*task))


def stop(match, *players, hole=1):
    for player in players:
        moves.stop(match.id, player.id, hole)


def play_the_daily(player):
    """By the calendar of UTC."""
    return daily.play_the_daily(player, UTC)


def finish_the_daily(player, best=False):
    match = play_the_daily(player)
    if best:
        move(match, player, read_table(match.id).hole.best_line)
    else:
        stop(match, player)
    return match


def at_once(*jobs):
    """Run each job on a thread and a connection of its own, from the same instant."""
    barrier = Barrier(len(jobs))

    def run(job):
        barrier.wait()
        try:
            return job()
        finally:
            connection.close()

    with ThreadPoolExecutor(len(jobs)) as threads:
        return list(threads.map(run, jobs))
