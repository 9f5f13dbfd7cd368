import re
from time import sleep

import pytest
from django.utils.html import strip_tags

from games.features.review import services
from games.infrastructure.jobs import BACKGROUND
from games.matches.changes import catch_up
from games.matches.tables import read_table
from games.models import Match, Review
from tests.support.deals import CLEAR, RUN
from tests.support.matches import move, racing, stop
from tests.support.programs import eventually

CLEAR_WITH_A_SLIP = "5d24275d77dd1353764165221d41627dd63dd435d1ddddd346"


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
    assert all("27 left" in page and "−4" in page and "Move 1 ·" in page for page in pages)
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


def reviewed(time, as_player, line, **terms):
    match, ann = racing(time, ["Ann"], **terms)
    move(match, ann, line)
    if read_table(match.id).seats[0].hand.ending is None:
        stop(match, ann)
    return as_player(ann).get(f"/m/{match.code}/review/")


def test_a_mistake_has_plain_words_a_reason_and_a_better_run(time, as_player):
    page = reviewed(time, as_player, "d", deal=79)
    (mistake,) = (remark for remark in page.context["remarks"] if remark.habit)
    assert mistake.words == [
        "The 5♠ was better than a draw.",
        "The better way plays 5 cards before the next draw, against 0.",
    ]
    assert (mistake.made.line, mistake.better.faces, mistake.as_good) == ("d", "5♠ 6♣ 7♥ 8♠ 9♥", {})
    assert 'href="/train/?habit=drawing_too_soon"' in page.text
    assert 'href="/learn/strategy/#play-the-run-out"' in page.text


def test_any_move_that_is_as_good_has_its_own_run(time, as_player):
    page = reviewed(time, as_player, line := "735dddddd4775dd64dd4231dddddd", deal=6)
    (last,) = (remark for remark in page.context["remarks"] if remark.moment.at == len(line) - 1)
    assert sorted(run[0] for run in [last.better.line, *last.as_good.values()]) == ["5", "7"]


def test_a_clear_with_a_slip_in_it_is_celebrated_and_never_scolded(time, as_player):
    page = reviewed(time, as_player, CLEAR_WITH_A_SLIP)
    first, *others = page.context["remarks"]
    assert (page.context["headline"], first.moment.type) == ("Every card cleared!", "best_run")
    assert "mistake" in [remark.moment.type for remark in others]
    words = strip_tags(page.text[page.text.index("<main") : page.text.index("</main>")]).lower()
    assert [word for word in ("mistake", "cost") if word in words] == []


def test_a_hand_with_no_move_has_a_review(time, as_player):
    page = reviewed(time, as_player, "")
    assert page.context["headline"] == "There was more to play"
    assert "From here it could still have been cleared." in page.text


def test_a_round_says_which_of_its_hands_is_shown(time, as_player):
    match, ann = racing(time, ["Ann"], holes=3)
    stop(match, ann)
    time.skip(30)
    catch_up(match.id)
    time.skip(30)
    stop(match, ann, hole=2)
    page = as_player(ann).get(f"/m/{match.code}/review/?hole=2").text
    assert re.findall(r'aria-label="(Hand \d)"\s+aria-current', page) == ["Hand 2"]


def test_a_review_that_must_wait_says_how_many_are_ahead_and_keeps_its_place(time, as_player, monkeypatch):
    monkeypatch.setattr(services, "WAIT_SECONDS", 0)
    match, client = lost_race(time, as_player)
    BACKGROUND.submit(sleep, 2)
    pages = [client.get(f"/m/{match.code}/review/?seat={seat}") for seat in (0, 1, 1)]
    assert [(page.status_code, page["Refresh"]) for page in pages] == [(202, "1")] * 3
    assert [page.context["ahead"] for page in pages] == [0, 1, 1]
    eventually(lambda: client.get(f"/m/{match.code}/review/?seat=1").status_code == 200)


def test_the_costs_add_up_to_the_gap(time, as_player):
    match, client = lost_race(time, as_player)
    page = client.get(f"/m/{match.code}/review/").context
    assert page["lost_by_mistakes"] + page["lost_by_luck"] + page["lost_by_ending"] == 27 + 4
