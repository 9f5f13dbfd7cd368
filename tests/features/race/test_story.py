"""What a result leads with."""

import pytest

from tests.support.clubs import founded, race_again
from tests.support.deals import CLEAR, RUN
from tests.support.matches import move, racing, stop

pytestmark = pytest.mark.django_db


def result_for(client, match):
    return client.get(f"/m/{match.code}/result/").text


def ann_overtakes_bob(time, *others):
    match, ann, bob, *rest = racing(time, ["Ann", "Bob", *others])
    move(match, bob, RUN)
    move(match, ann, CLEAR)
    stop(match, bob, *rest)
    return match, ann, bob


def test_the_result_names_the_draw_that_decided_it(time, client):
    match, *_ = ann_overtakes_bob(time)
    assert "Decided on draw 4, when" in result_for(client, match)


def test_only_the_winner_is_celebrated(time, client, as_player):
    match, ann, bob = ann_overtakes_bob(time)
    shown = ["verdict won" in result_for(each, match) for each in (as_player(ann), as_player(bob), client)]
    assert shown == [True, False, False]


@pytest.mark.parametrize(("others", "has_one"), [([], False), (["Cy"], True)])
def test_three_or_more_get_a_podium(time, client, others, has_one):
    match, *_ = ann_overtakes_bob(time, *others)
    assert ("The podium" in result_for(client, match)) is has_one


def test_a_personal_best_is_told_to_its_player_when_it_is_set(time, as_player):
    club, ann, bob = founded(time)
    races = [race_again(time, club, [ann, bob], {ann: cards}) for cards in (1, 3, 2)]
    assert ["best score yet: 32" in result_for(as_player(ann), race) for race in races] == [False, True, False]
    assert "best score yet" not in result_for(as_player(bob), races[1])


def test_the_best_line_is_one_tap_from_the_result(time, client):
    match, *_ = ann_overtakes_bob(time)
    assert f'href="/m/{match.code}/replay/?hole=1&amp;best"' in result_for(client, match)


def test_a_replay_has_the_turning_points(time, client):
    match, *_ = ann_overtakes_bob(time)
    turns = client.get(f"/m/{match.code}/replay/").context["replay"]["turning_points"]
    assert {"Before the first draw: Bob takes the lead.", "Draw 4: Ann goes ahead for good."} <= {
        turn["words"] for turn in turns
    }
