"""A hand with help counts as played, and as nothing else."""

from games.models import Match
from tests.support.deals import CLEAR, DEAL, STUCK
from tests.support.matches import account, move, racing, stop


def figures(client):
    return client.get("/players/ann/figures.json").json()


def test_a_hand_with_an_undo_adds_to_the_hands_played_and_to_no_other_figure(time, as_player):
    client = as_player(ann := account("Ann"))
    before = figures(client)
    match, _ = racing(time, [ann], deal=None, seconds=0)
    move(match, ann, "dud")
    stop(match, ann)
    assert figures(client) | {"days": {}} == before | {"played": 1}


def test_a_lesson_counts_as_played_but_a_hand_that_was_restarted_or_not_touched_does_not(time, as_player):
    client = as_player(ann := account("Ann"))
    for _ in range(2):
        client.post("/learn/try/first-hand/")
        move(Match.objects.latest("id"), ann, "d")
    finished, restarted = Match.objects.order_by("id")
    stop(finished, ann)
    client.post(f"/m/{restarted.code}/restart/")
    stop(Match.objects.latest("id"), ann)
    assert (figures(client)["played"], figures(client)["hands"]) == (1, 0)


def test_a_clear_of_a_chosen_deal_is_played_and_is_no_clear(time, as_player):
    match, ann = racing(time, [account("Ann")], deal=DEAL, seconds=0)
    move(match, ann, CLEAR)
    assert [figures(as_player(ann))[name] for name in ("played", "clears")] == [1, 0]


def test_a_hand_counts_once_however_often_its_end_is_undone(time, as_player):
    client = as_player(ann := account("Ann"))
    match, _ = racing(time, [ann], seconds=0)
    for _ in range(3):
        move(match, ann, STUCK)
        match = Match.objects.get(code=client.post(f"/m/{match.code}/undo/").url.split("/")[2])
    assert figures(client)["played"] == 1
