"""The queue for a quick race."""

import pytest
from django.test import Client

from games.core.protocol.refusals import Refused
from games.core.solver.bots import Level
from games.matches import bots, lobby
from games.matches.tables import read_table
from games.models import Match, Rating, Seat, Ticket
from games.people.players.guests import new_guest
from games.play.quick import pairing
from tests.support.accounts import paired
from tests.support.matches import account, arrive, at_once


def queued(name, mu):
    player = account(name)
    Rating.objects.create(player=player, mu=mu)
    pairing.enter(player)
    return player


def test_the_queue_pairs_the_nearest_in_rating_first(db, time):
    low, high, _, near_high = queued("Low", 10), queued("High", 35), queued("Mid", 30), queued("Near", 36)
    assert pairing.ask(high).match == pairing.ask(near_high).match is not None
    assert pairing.ask(low).match is None


def pair_two_who_are_far_apart(time):
    low, high, middle, near_high = queued("Low", 10), queued("High", 35), queued("Mid", 30), queued("Near", 36)
    for player in (high, near_high, low):
        pairing.ask(player)
    for _ in range(4):
        time.skip(2)
        tickets = [pairing.ask(player) for player in (low, middle)]
    return tickets


def test_the_queue_pairs_anyone_in_the_end(db, time):
    tickets = pair_two_who_are_far_apart(time)
    assert tickets[0].match == tickets[1].match is not None


def test_a_quick_race_between_accounts_has_the_rated_terms(db, time):
    tickets = pair_two_who_are_far_apart(time)
    table = read_table(tickets[0].match.id)
    assert table.rated is True
    assert table.blind is True
    assert table.seconds == 180
    assert table.rule == "standard"


def test_nobody_is_paired_with_one_who_cancelled_or_closed_the_page(db, time):
    queued("Closed", 25)
    time.skip(6)
    pairing.cancel(queued("Cancelled", 25))
    ann = queued("Ann", 25)
    assert pairing.ask(ann).match is None


def test_a_quick_race_with_a_guest_is_unrated(db, time):
    ann, guest = queued("Ann", 25), new_guest("Gus")
    pairing.enter(guest)
    assert not pairing.ask(ann).match.rated


def test_one_who_cancels_after_being_paired_gives_up_their_seat(db, time):
    ann, guest = queued("Ann", 25), new_guest("Gus")
    pairing.enter(guest)
    pairing.ask(ann)
    pairing.cancel(guest)
    assert [seat.player for seat in Seat.objects.all()] == [ann]


def test_a_crowd_that_asks_at_once_gets_one_race_each(transactional_db, time):
    players = [queued(f"Player {number}", 25) for number in range(2, 8)]
    at_once(*[lambda player=player: pairing.ask(player) for player in players])
    assert Match.objects.count() == 3
    assert Seat.objects.count() == 6
    assert Ticket.objects.filter(match=None).count() == 0


def test_one_whose_rival_never_comes_is_paired_with_the_next_who_waits(db, time):
    ann, _ = queued("Ann", 25), queued("Gone", 25)
    first = pairing.ask(ann).match
    arrive(first, seats=1 << read_table(first.id).seat_of(ann.id).number)
    cy = queued("Cy", 25)
    for _ in range(9):
        time.skip(1)
        pairing.ask(cy)
        second = pairing.ask(ann).match
    assert {seat.name for seat in read_table(second.id).seats} == {"Ann", "Cy"}


def test_one_whose_rival_cancels_is_back_in_the_queue_at_once(db, time):
    ann, bob = queued("Ann", 25), queued("Bob", 25)
    pairing.ask(ann)
    pairing.cancel(bob)
    assert pairing.ask(ann).match is None
    assert not ann.seats.exists()


def test_a_rival_who_is_in_the_lobby_is_waited_for(db, time):
    ann, _ = queued("Ann", 25), queued("Bob", 25)
    match = pairing.ask(ann).match
    arrive(match)
    time.skip(19)
    assert pairing.ask(ann).match == match


def wait_for_a_rival_who_never_gets_ready(time):
    ann, bob = queued("Ann", 25), queued("Bob", 25)
    match = pairing.ask(ann).match
    arrive(match)
    lobby.ready(match.id, ann.id)
    time.skip(20)
    return ann, bob


def test_a_rival_who_never_gets_ready_is_left(db, time):
    ann, _ = wait_for_a_rival_who_never_gets_ready(time)
    assert pairing.ask(ann).match is None


def test_a_rival_who_never_gets_ready_loses_their_ticket(db, time):
    ann, bob = wait_for_a_rival_who_never_gets_ready(time)
    pairing.ask(ann)
    assert pairing.ask(bob) is None


def test_a_quick_race_is_private_if_either_player_asks():
    for name, wish in (("Ann", "on"), ("Bob", "")):
        (client := Client()).post("/quick/", {"name": name, "private": wish})
    assert client.post("/quick/ask/").json()["go"] == Match.objects.get(private=True).get_absolute_url()


def test_nobody_changes_who_is_in_a_quick_race(db, time, client):
    match = paired(ann := new_guest("Ann"), bob := new_guest("Bob"))
    host, rival = sorted((ann, bob), key=lambda player: match.seats.get(player=player).number)
    arrive(match)
    with pytest.raises(Refused, match="cannot be changed"):
        lobby.leave(match.id, host.id, 1)
    lobby.leave(match.id, rival.id, 1)
    for act in (lambda: bots.seat_a_bot(match.id, host.id, Level.PRO), lambda: lobby.start(match.id, host.id)):
        with pytest.raises(Refused, match="cannot be changed"):
            act()
    assert client.post(f"/m/{match.code}/join/", {"name": "Eve"}).status_code == 409
    assert [seat.player for seat in match.seats.all()] == [host]
