import pytest

from games.core.protocol.refusals import Refused
from games.matches import lobby
from games.matches.changes import catch_up
from games.matches.ratings import PAIR_CAP
from games.models import Match
from tests.support.deals import RUN
from tests.support.matches import account, arrive, at_once, move, racing, seated, stop


def rated_race(time, players, lines):
    """On a deal that the test knows, which the form would refuse."""
    match, *_ = racing(time, players, rated=True)
    for player, line in zip(players, lines, strict=True):
        move(match, player, line)
    stop(match, *players)
    return [seat.rating_change for seat in match.seats.order_by("number")]


def race_of_four_equals(time):
    players = [account(name) for name in ("Ann", "Bob", "Cy", "Di")]
    return players, rated_race(time, players, [RUN, "27", "27", ""])


def test_among_equals_the_change_of_rating_follows_the_place(db, time):
    _, (first, second, also_second, last) = race_of_four_equals(time)
    assert first > second == also_second > last


def test_a_rating_is_provisional_after_one_race(db, time):
    players, (first, *_) = race_of_four_equals(time)
    assert str(players[0].rating) == f"{1500 + first}?"


def test_nobody_leaves_a_rated_race_once_the_cards_are_shown(transactional_db, time):
    match, _, bob = racing(time, [account("Ann"), account("Bob")], rated=True)
    with pytest.raises(Refused):
        lobby.leave(match.id, bob.id, 1)


def race_that_bob_walks_away_from(time):
    match, ann, bob = racing(time, [account("Ann"), account("Bob")], rated=True)
    move(match, ann, RUN)
    time.skip(600)
    at_once(*[lambda: catch_up(match.id)] * 4)
    return ann, bob


def test_walking_away_once_the_cards_are_shown_is_a_loss(transactional_db, time):
    ann, bob = race_that_bob_walks_away_from(time)
    assert bob.rating.points < 1500 < ann.rating.points


def test_a_race_is_rated_once_however_many_notice_its_end(transactional_db, time):
    ann, bob = race_that_bob_walks_away_from(time)
    assert ann.rating.races == 1
    assert bob.rating.races == 1


def test_two_races_of_one_player_that_end_at_once_both_count(transactional_db, time):
    ann = account("Ann")
    races = [racing(time, [ann, account(name)], rated=True)[0] for name in ("Bob", "Cy", "Di")]
    time.skip(600)
    at_once(*[lambda match=match: catch_up(match.id) for match in races])
    assert ann.rating.races == 3


def pair_at_the_cap(time):
    ann, bob = account("Ann"), account("Bob")
    assert all(rated_race(time, [ann, bob], [RUN, ""])[0] for _ in range(PAIR_CAP))
    return ann, bob


def test_a_pairs_rated_races_are_capped_for_the_day(db, time):
    ann, bob = pair_at_the_cap(time)
    assert rated_race(time, [bob, ann], ["", RUN]) == [None, None]
    assert Match.objects.latest("id").capped


def test_a_pairs_cap_spares_their_races_against_others(db, time):
    ann, _ = pair_at_the_cap(time)
    assert rated_race(time, [ann, account("Cy")], [RUN, ""])[0]


def test_a_pairs_cap_is_lifted_the_next_day(db, time):
    ann, bob = pair_at_the_cap(time)
    time.skip(24 * 3600)
    assert rated_race(time, [ann, bob], [RUN, ""])[0]


def test_a_chosen_deal_is_never_rated(client, db):
    client.post("/accounts/signup/", {"username": "Ann", "password1": "long iron", "password2": "long iron"})
    assert "a secret deal" in client.post("/m/", {"rated": "on", "deal": "19"}).text
    assert not Match.objects.exists()


def test_a_host_cannot_stake_the_rating_of_someone_who_is_not_ready(db, time):
    match, ann, _ = seated([account("Ann"), account("Bob")], rated=True)
    arrive(match)
    with pytest.raises(Refused, match="not ready"):
        lobby.start(match.id, ann.id)


def test_a_newcomer_gains_or_loses_as_much_in_a_race_of_eight_as_in_a_duel(db, time):
    duel = rated_race(time, [account("Ann"), account("Bob")], [RUN, ""])
    players = [account(name) for name in ("Cy", "Di", "Ed", "Flo", "Gus", "Hal", "Ivy", "Jo")]
    crowd = rated_race(time, players, [RUN[: 8 - behind] for behind in range(8)])
    assert [crowd[0], crowd[-1]] == duel == [105, -105]
