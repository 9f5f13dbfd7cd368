import pytest

from games.features.quick import services as quick
from games.matches import lobby
from games.matches.changes import catch_up
from games.matches.ratings import PAIR_CAP
from games.matches.tables import read_table
from games.models import Match, Rating, Seat, Ticket
from games.players.guests import new_guest
from games.protocol.refusals import Refused
from tests.support.deals import RUN
from tests.support.matches import account, arrive, at_once, move, racing, seated, stop


def rated_race(time, players, lines):
    """On a deal that the test knows, which the form would refuse."""
    match, *_ = racing(time, players, rated=True)
    for player, line in zip(players, lines, strict=True):
        move(match, player, line)
    stop(match, *players)
    return [seat.rating_change for seat in match.seats.order_by("number")]


def test_among_equals_a_better_place_earns_more_and_a_shared_place_the_same(db, time):
    players = [account(name) for name in ("Ann", "Bob", "Cy", "Di")]
    first, second, also_second, last = rated_race(time, players, [RUN, "27", "27", ""])
    assert first > second == also_second > last
    assert str(players[0].rating) == f"{1500 + first}?"


def test_walking_away_once_the_cards_are_shown_is_a_loss_and_is_rated_once(transactional_db, time):
    match, ann, bob = racing(time, [account("Ann"), account("Bob")], rated=True)
    with pytest.raises(Refused):
        lobby.leave(match.id, bob.id, 1)
    move(match, ann, RUN)
    time.skip(600)
    at_once(*[lambda: catch_up(match.id)] * 4)
    assert (ann.rating.races, bob.rating.races) == (1, 1)
    assert bob.rating.points < 1500 < ann.rating.points


def test_two_races_of_one_player_that_end_at_once_both_count(transactional_db, time):
    ann = account("Ann")
    races = [racing(time, [ann, account(name)], rated=True)[0] for name in ("Bob", "Cy", "Di")]
    time.skip(600)
    at_once(*[lambda match=match: catch_up(match.id) for match in races])
    assert ann.rating.races == 3


def test_a_pairs_rated_races_are_capped_for_the_day(db, time):
    ann, bob = account("Ann"), account("Bob")
    assert all(rated_race(time, [ann, bob], [RUN, ""])[0] for _ in range(PAIR_CAP))
    assert rated_race(time, [bob, ann], ["", RUN]) == [None, None]
    assert Match.objects.latest("id").capped
    assert rated_race(time, [ann, account("Cy")], [RUN, ""])[0]
    time.skip(24 * 3600)
    assert rated_race(time, [ann, bob], [RUN, ""])[0]


def test_a_chosen_deal_is_never_rated(client, db):
    client.post("/accounts/signup/", {"username": "Ann", "password1": "long iron", "password2": "long iron"})
    assert "a secret deal" in client.post("/m/", {"rated": "on", "deal": "19"}).text
    assert not Match.objects.exists()


def test_a_host_cannot_stake_the_rating_of_someone_who_is_not_ready(db, time):
    match, ann, _ = seated([account("Ann"), account("Bob")], rated=True)
    with pytest.raises(Refused, match="not ready"):
        lobby.start(match.id, ann.id)


def queued(name, mu):
    player = account(name)
    Rating.objects.create(player=player, mu=mu)
    quick.enter(player)
    return player


def test_the_queue_pairs_the_nearest_in_rating_first_and_anyone_in_the_end(db, time):
    low, high, middle, near_high = queued("Low", 10), queued("High", 35), queued("Mid", 30), queued("Near", 36)
    assert quick.ask(high).match == quick.ask(near_high).match is not None
    assert quick.ask(low).match is None
    for _ in range(4):
        time.skip(2)
        tickets = [quick.ask(player) for player in (low, middle)]
    assert tickets[0].match == tickets[1].match is not None
    table = read_table(tickets[0].match.id)
    assert (table.rated, table.blind, table.seconds, table.rule) == (True, True, 180, "standard")


def test_nobody_is_paired_with_one_who_cancelled_or_closed_the_page_and_a_guests_race_is_unrated(db, time):
    queued("Closed", 25)
    time.skip(6)
    quick.cancel(queued("Cancelled", 25))
    ann, guest = queued("Ann", 25), new_guest("Gus")
    assert quick.ask(ann).match is None
    quick.enter(guest)
    assert not quick.ask(ann).match.rated
    quick.cancel(guest)
    assert [seat.player for seat in Seat.objects.all()] == [ann]


def test_a_crowd_that_asks_at_once_gets_one_race_each(transactional_db, time):
    players = [queued(f"Player {number}", 25) for number in range(2, 8)]
    at_once(*[lambda player=player: quick.ask(player) for player in players])
    assert (Match.objects.count(), Seat.objects.count(), Ticket.objects.filter(match=None).count()) == (3, 6, 0)


def test_a_newcomer_gains_or_loses_as_much_in_a_race_of_eight_as_in_a_duel(db, time):
    duel = rated_race(time, [account("Ann"), account("Bob")], [RUN, ""])
    players = [account(name) for name in ("Cy", "Di", "Ed", "Flo", "Gus", "Hal", "Ivy", "Jo")]
    crowd = rated_race(time, players, [RUN[: 8 - behind] for behind in range(8)])
    assert [crowd[0], crowd[-1]] == duel == [105, -105]


def test_one_whose_rival_never_comes_is_paired_with_the_next_who_waits(db, time):
    ann, _ = queued("Ann", 25), queued("Gone", 25)
    first = quick.ask(ann).match
    arrive(first, seats=1 << read_table(first.id).seat_of(ann.id).number)
    cy = queued("Cy", 25)
    for _ in range(9):
        time.skip(1)
        quick.ask(cy)
        second = quick.ask(ann).match
    assert {seat.name for seat in read_table(second.id).seats} == {"Ann", "Cy"}


def test_one_whose_rival_cancels_is_back_in_the_queue_at_once(db, time):
    ann, bob = queued("Ann", 25), queued("Bob", 25)
    quick.ask(ann)
    quick.cancel(bob)
    assert quick.ask(ann).match is None
    assert not ann.seats.exists()


def test_a_rival_who_is_in_the_lobby_is_waited_for(db, time):
    ann, _ = queued("Ann", 25), queued("Bob", 25)
    match = quick.ask(ann).match
    arrive(match)
    time.skip(19)
    assert quick.ask(ann).match == match


def test_a_rival_who_never_gets_ready_is_left_and_loses_their_ticket(db, time):
    ann, bob = queued("Ann", 25), queued("Bob", 25)
    match = quick.ask(ann).match
    arrive(match)
    lobby.ready(match.id, ann.id)
    time.skip(20)
    assert quick.ask(ann).match is None
    assert quick.ask(bob) is None
