"""What a result leads with."""

import pytest

from games.core.rules.rule import Rule
from games.core.solver.casual import par
from games.matches.changes import catch_up
from tests.support.clubs import founded, race_again
from tests.support.deals import CARDS, CLEAR, RUN
from tests.support.forms import words_of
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
    assert "Decided on draw 4, by a run of" in result_for(client, match)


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


def test_the_best_line_is_one_tap_from_the_review(time, client):
    match, *_ = ann_overtakes_bob(time)
    assert f'href="/m/{match.code}/replay/?hole=1&amp;best"' in client.get(f"/m/{match.code}/review/").text


def test_a_replay_has_the_turning_points(time, client):
    match, *_ = ann_overtakes_bob(time)
    turns = client.get(f"/m/{match.code}/replay/").context["replay"]["turning_points"]
    assert {"Before the first draw: Bob takes the lead.", "Draw 4: Ann goes ahead for good."} <= {
        turn["words"] for turn in turns
    }


def test_a_result_is_told_against_par_only_to_one_who_played(time, client, as_player):
    match, ann, bob = ann_overtakes_bob(time)
    of_the_deal = par(CARDS, Rule.STANDARD)
    assert f"Albatross! {of_the_deal + 4} under par." in words_of(as_player(ann).get(f"/m/{match.code}/result/"))
    assert f"{27 - of_the_deal} over par." in result_for(as_player(bob), match)
    assert " par." not in result_for(client, match)


def test_a_milestone_is_told_once_and_only_to_whoever_reached_it(time, as_player):
    club, ann, bob = founded(time, winner=1)
    first = race_again(time, club, [ann, bob], {ann: 2})
    assert ["Win a race" in result_for(as_player(each), first) for each in (ann, bob)] == [True, False]
    assert "Win a race" not in result_for(as_player(ann), race_again(time, club, [ann, bob], {ann: 2}))


def test_the_shared_text_has_the_shape_of_the_runs_and_no_card(time, as_player):
    match, ann = racing(time, ["Ann"])
    move(match, ann, RUN + "ddd")
    stop(match, ann)
    text = as_player(ann).get(f"/m/{match.code}/result/").context["share_text"]
    assert text.splitlines()[:2] == ["Golf: 27 left", "🟩"]


def test_a_round_is_shared_as_its_total(time, as_player):
    match, ann = racing(time, ["Ann"], holes=3)
    move(match, ann, RUN)
    for hole in (1, 2, 3):
        stop(match, ann, hole=hole)
        time.skip(30)
        catch_up(match.id)
        time.skip(5)
    text = as_player(ann).get(f"/m/{match.code}/result/").context["share_text"]
    assert text.startswith("Golf: 97 in 3 hands\n🟩\n")


def test_one_who_is_not_on_the_podium_is_shown_their_own_place(time, as_player):
    match, *players = racing(time, ["Ann", "Bob", "Cy", "Di"])
    for cards, player in zip((3, 2, 1), players, strict=False):
        move(match, player, RUN[:cards])
    stop(match, *players)
    assert ['id="own-place"' in result_for(as_player(each), match) for each in players] == [False, False, False, True]
