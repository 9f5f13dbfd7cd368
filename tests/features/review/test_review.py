from time import sleep

import pytest

from games.features.review import services
from games.infrastructure.jobs import BACKGROUND
from games.matches.tables import read_table
from games.models import Match, Review
from tests.support.deals import CLEAR, RUN
from tests.support.matches import move, racing, stop
from tests.support.programs import eventually


def test_nothing_from_the_solver_is_given_before_the_hole_ends(time, as_player):
    match, ann, _ = racing(time)
    move(match, ann, CLEAR)
    client = as_player(ann)
    for path in ("review/", "replay/?best"):
        assert client.get(f"/m/{match.code}/{path}").url == f"/m/{match.code}/"
    assert "Best possible" not in client.get(f"/m/{match.code}/summary/").text
    assert client.post(f"/m/{match.code}/retry/").status_code == 404
    assert client.post(f"/m/{match.code}/restart/").status_code == 409


def lost_race(time, as_player):
    match, ann, bob = racing(time)
    move(match, ann, RUN + "dd")
    stop(match, ann, bob)
    return match, as_player(ann)


def test_a_review_is_kept(time, as_player):
    match, client = lost_race(time, as_player)
    pages = [client.get(f"/m/{match.code}/review/").text for _ in range(2)]
    assert all("The best possible was −4, and you scored 27." in page and "Move 1 ·" in page for page in pages)
    assert Review.objects.count() == 1


def test_retry_opens_practice_at_the_drop(time, as_player):
    match, client = lost_race(time, as_player)
    client.post(f"/m/{match.code}/retry/", {"at": "3"})
    table = read_table(Match.objects.latest("id").id)
    assert table.allows.help is True
    assert table.chosen is True
    assert table.phase(time.now) == "racing"
    assert table.hole.deal_number == "19"
    assert table.seats[0].hand.moves == RUN[:3]


@pytest.mark.parametrize("field", ["at", "seat", "hole"])
@pytest.mark.parametrize("value", ["99", "-1", "x"])
def test_a_retry_of_nothing_is_refused(time, as_player, field, value):
    match, ann = racing(time, ["Ann"])
    stop(match, ann)
    assert as_player(ann).post(f"/m/{match.code}/retry/", {field: value}).status_code == 404


def test_each_mistake_has_one_figure_a_reason_and_a_better_run(time, as_player):
    match, ann = racing(time, ["Ann"], deal=79)
    move(match, ann, "d")
    stop(match, ann)
    mistake = as_player(ann).get(f"/m/{match.code}/review/").context["steps"][0]
    better = mistake["right"]["6"]
    assert better["words"][0] == "The better way plays 5 cards before the next draw, against 0."
    assert better["words"][1].startswith("The mistake costs ")
    assert (mistake["made"], len(better["run"]), list(mistake["right"])) == ("", 5, ["6"])
    assert mistake["habit"]["code"] == "drawing_too_soon"


def test_any_move_that_is_as_good_is_right_and_has_its_own_run(time, as_player):
    match, ann = racing(time, ["Ann"], deal=6)
    move(match, ann, line := "735dddddd4775dd64dd4231dddddd")
    stop(match, ann)
    steps = as_player(ann).get(f"/m/{match.code}/review/").context["steps"]
    (last,) = (step for step in steps if step["at"] == len(line) - 1)
    assert {move: way["run"][0] for move, way in last["right"].items()} == {"5": "5", "7": "7"}


def test_a_review_that_must_wait_says_how_many_are_ahead_and_keeps_its_place(time, as_player, monkeypatch):
    monkeypatch.setattr(services, "WAIT_SECONDS", 0)
    match, client = lost_race(time, as_player)
    BACKGROUND.submit(sleep, 2)
    pages = [client.get(f"/m/{match.code}/review/?seat={seat}") for seat in (0, 1, 1)]
    assert [(page.status_code, page["Refresh"]) for page in pages] == [(202, "1")] * 3
    assert [page.context["ahead"] for page in pages] == [0, 1, 1]
    eventually(lambda: client.get(f"/m/{match.code}/review/?seat=1").status_code == 200)


def test_the_parts_of_the_headline_add_up_to_the_gap(time, as_player):
    match, client = lost_race(time, as_player)
    page = client.get(f"/m/{match.code}/review/").context
    assert page["lost_by_mistakes"] + page["lost_by_luck"] + page["lost_by_ending"] == 27 + 4
