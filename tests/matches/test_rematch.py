from functools import partial

import pytest

from games.core.protocol.refusals import Refused
from games.matches import lobby
from games.matches.tables import find_table, read_table
from games.models import Match
from games.play.clubs.rematch import rematch
from tests.support.deals import CLEAR
from tests.support.matches import account, arrive, at_once, move, racing, stop

pytestmark = pytest.mark.django_db(transaction=True)


def both_press_rematch_at_once(time):
    match, ann, bob = racing(time, seconds=120)
    move(match, bob, CLEAR)
    stop(match, ann)
    (code,) = set(at_once(partial(rematch, match.id, ann.id), partial(rematch, match.id, bob.id)))
    table = arrive(find_table(code))
    return match, table


def test_two_who_press_rematch_at_once_get_one_match_with_both_in_it(time):
    _, table = both_press_rematch_at_once(time)
    assert Match.objects.count() == 2
    assert [(seat.name, seat.wins) for seat in table.seats] == [("Ann", 0), ("Bob", 1)]


def test_a_rematch_begins_on_the_same_terms_with_a_new_deal(time):
    match, table = both_press_rematch_at_once(time)
    assert table.phase(time.now) == "countdown"
    assert table.seconds == 120
    assert table.chosen is False
    assert table.hole.deal != read_table(match.id).hole.deal


def test_a_rematch_comes_after_the_result(time):
    match, _, bob, _ = racing(time, ["Ann", "Bob", "Cy"])
    with pytest.raises(Refused, match="after the result"):
        rematch(match.id, bob.id)


def rematch_that_ann_has_not_accepted(time):
    match, ann, bob, cy = racing(time, ["Ann", "Bob", "Cy"])
    stop(match, ann, bob, cy)
    following = find_table(rematch(match.id, bob.id)).id
    rematch(match.id, cy.id)
    arrive(read_table(following))
    return following, bob


def test_nobody_is_dragged_into_a_rematch(time):
    following, bob = rematch_that_ann_has_not_accepted(time)
    with pytest.raises(Refused, match="Ann is not ready"):
        lobby.start(following, bob.id)


def test_a_rematch_can_go_on_without_one_who_has_not_accepted(time):
    following, bob = rematch_that_ann_has_not_accepted(time)
    lobby.leave(following, bob.id, 0)
    lobby.start(following, bob.id)
    assert [seat.name for seat in read_table(following).seats] == ["Bob", "Cy"]


def test_a_rematch_waits_for_an_asker_who_never_opened_its_lobby(time):
    match, ann, bob = racing(time, [account("Ann"), account("Bob")], rated=True)
    stop(match, ann, bob)
    following = find_table(rematch(match.id, ann.id))
    time.skip(3600)
    arrive(following, seats=0b10)
    lobby.ready(following.id, bob.id)
    assert not read_table(following.id).has_begun
    assert arrive(following, seats=0b11).has_begun


def test_a_race_in_which_all_tie_adds_to_nobodys_tally(time):
    match, ann, bob = racing(time)
    stop(match, ann, bob)
    assert [seat.wins for seat in find_table(rematch(match.id, ann.id)).seats] == [0, 0]
