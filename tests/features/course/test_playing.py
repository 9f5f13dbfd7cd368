"""A hole is raced once, practised after that, and opens the next."""

from functools import partial

import pytest
from django.test import Client

from games.core import clock
from games.core.course.laying_out import lay_out
from games.core.protocol.table import Phase
from games.features.course.services import LONGEST_PAUSE_MS, play
from games.infrastructure import jobs
from games.matches.changes import catch_up
from games.matches.pausing import pause
from games.matches.tables import read_table
from games.models import Contest, CourseHole, Entry, Hand, Match, Player, Scorecard
from games.people.players.guests import new_guest
from games.play.course import holes
from games.play.quick.finding import public_hands_of
from tests.support.course import card_of, take_every_star, try_a_hole
from tests.support.forms import words_of
from tests.support.matches import account, at_once, move, stop
from tests.support.turns import new_club

NO_SCORES = [None] * 9


def all_rows():
    return [model.objects.count() for model in (Player, Match, Contest, CourseHole, Scorecard)]


def test_a_first_visitor_has_cards_at_once_with_no_name_and_races_the_courses_bot(client, time):
    code = client.post("/course/1/1/play/").url.split("/")[2]
    table = read_table(Match.objects.get(code=code).id)
    assert table.phase(time.now) is Phase.RACING
    assert [(seat.bot, seat.ghost) for seat in table.seats] == [(False, False), (True, True)]
    assert table.seats[1].name == "Rookie"
    assert "Par: " in words_of(client.get(f"/m/{code}/"))


def test_a_first_try_races_the_club_mates_who_have_played_and_no_stranger(time):
    _, ann, bob, cy = new_club(["Ann", "Bob", "Cy"])
    lines = [read_table(try_a_hole(each, 1, cards=3).id).seats[0].hand.moves for each in (ann, bob, new_guest("Eve"))]
    ghosts = read_table(play(cy, 1, 1).id).seats[1:]
    assert [(seat.name, seat.hand.moves) for seat in ghosts] == [("Ann", lines[0]), ("Bob", lines[1])]


def test_a_ghost_does_not_repeat_its_players_long_pause(time):
    _, ann, bob = new_club()
    match = play(ann, 1, 1)
    time.skip(3600)
    move(match, ann, "d")
    stop(match, ann)
    assert read_table(play(bob, 1, 1).id).seats[1].hand.times == (LONGEST_PAUSE_MS,)


def test_finishing_a_hole_opens_the_next_whatever_the_score(as_player):
    client = as_player(ann := new_guest("Ann"))
    match = play(ann, 1, 1)
    assert client.post("/course/1/2/play/").status_code == 409
    stop(match, ann)
    assert client.post("/course/1/2/play/").status_code == 302
    assert card_of(client) == {"Ann": (0, [35, *NO_SCORES[1:]])}


def test_a_first_try_that_is_put_down_waits_for_its_player(time):
    match = play(ann := new_guest("Ann"), 1, 1)
    move(match, ann, "d")
    time.now += 400 * clock.DAY_MS
    catch_up(match.id)
    assert play(ann, 1, 1) == match
    assert move(match, ann, "dd").rejection is None
    assert Match.objects.get().due_at is None


def test_an_outage_has_no_work_to_do_for_a_first_try_that_was_left_open(time):
    before = read_table(play(new_guest("Ann"), 1, 1).id)
    time.skip(600)
    pause(time.now - 60_000)
    assert read_table(before.id) == before


def test_the_bots_one_hand_on_a_hole_is_not_counted_or_judged_for_each_visitor(client):
    try_a_hole(new_guest("Ann"), 1)
    assert client.get("/players/rookie/figures.json").json()["played"] == 0
    assert [hand.seat.ghost for hand in Hand.objects.filter(is_measured=True)] == [False]


def test_a_later_try_earns_stars_and_changes_neither_the_scorecard_nor_the_figures(as_player):
    client = as_player(ann := account("Ann"))
    try_a_hole(ann, 1, cards=3)
    later = try_a_hole(ann, 1, goal=1)
    stars, scores = card_of(client)["Ann"]
    assert (stars >= 2, scores[0], later.size) == (True, 32, 1)
    figures = client.get("/players/ann/figures.json").json()
    assert (figures["hands"], figures["mean_score"]) == (1, 32)


def test_stars_from_several_tries_add_up_and_none_is_lost(as_player):
    take_every_star(ann := new_guest("Ann"), [1])
    try_a_hole(ann, 1)
    assert card_of(as_player(ann))["Ann"][0] == 3


def test_a_later_try_has_help_and_a_restart_is_still_a_try_at_the_hole(as_player):
    client = as_player(ann := new_guest("Ann"))
    first = try_a_hole(ann, 1)
    later = play(ann, 1, 1)
    assert (read_table(first.id).allows.help, read_table(later.id).allows.help) == (False, True)
    client.post(f"/m/{later.code}/restart/")
    again = play(ann, 1, 1)
    assert again != later
    move(again, ann, CourseHole.objects.get(course=1, number=1).proofs[1])
    assert card_of(client)["Ann"][0] >= 2


def test_fourteen_stars_win_the_trophy_and_its_prize_and_open_the_next_course(as_player):
    client = as_player(ann := new_guest("Ann"))
    take_every_star(ann, range(1, 5))
    client.post("/preferences/", {"on": "back-windmill"})
    assert Player.objects.get(id=ann.id).preferences == ""
    assert "14 stars on the one before" in client.post("/course/2/1/play/").text

    winning = try_a_hole(ann, 5, goal=1)
    assert "The trophy is yours. Now open: Gull Point Use your new cards" in words_of(
        client.get(f"/m/{winning.code}/result/")
    )
    assert "The trophy is yours" not in words_of(client.get(f"/m/{try_a_hole(ann, 6).code}/result/"))
    client.post("/preferences/", {"on": "back-windmill cloth-lighthouse"})
    assert Player.objects.get(id=ann.id).preferences == "back-windmill"
    assert client.get("/me/").context["trophies"].courses[0].name == "Windmill Meadow"
    assert [client.post(f"/course/{number}/1/play/").status_code for number in (2, 3)] == [302, 409]


def test_the_course_that_you_are_on_is_the_next_once_this_one_is_won_and_played_out(as_player):
    client = as_player(ann := new_guest("Ann"))
    take_every_star(ann, range(1, 6))
    for hole in (6, 7, 8, 9):
        assert client.get("/course/").context["chosen"]["number"] == hole
        last = try_a_hole(ann, hole)
    assert "You have played all nine Hole 1 2 3" in words_of(client.get(f"/m/{last.code}/result/"))
    assert "Gull Point" in words_of(client.get("/"))
    assert client.get("/course/").context["course"].number == 2
    assert "On to Gull Point" in words_of(client.get("/course/1/"))


def test_with_too_few_stars_after_nine_holes_the_map_offers_the_hole_with_fewest(as_player):
    take_every_star(ann := new_guest("Ann"), [1, 2])
    for hole in range(3, 10):
        try_a_hole(ann, hole)
    page = words_of(as_player(ann).get("/course/"))
    assert "Try hole 3 again" in page
    assert "8 more stars win the trophy" in page


@pytest.mark.parametrize(
    ("path", "status", "words"),
    [
        ("1/2", 409, "when you have finished hole 1"),
        ("2/1", 409, "14 stars"),
        ("9999/9", 409, "14 stars"),
        *((path, 404, "numbered from 1 to 9999") for path in ("0/1", "10000/1", "-1/1", f"{'9' * 5000}/1", "²/1")),
        *((path, 404, "numbered from 1 to 9.") for path in ("1/0", "1/10", "1/x")),
    ],
    ids=lambda value: str(value)[:12],
)
def test_a_hole_that_is_not_open_or_out_of_range_is_refused_and_makes_nothing(client, path, status, words):
    answer = client.post(f"/course/{path}/play/")
    assert (answer.status_code, words in answer.text) == (status, True)
    assert all_rows() == [0] * 5


def test_a_look_at_a_course_that_is_not_open_makes_nothing(client):
    assert "Not open yet" in client.get("/course/40/").text
    assert client.get("/course/40/card.json").json() == {"course": 40, "open": False, "rows": [], "holes": []}
    assert [client.get(path).status_code for path in ("/course/0/", "/course/0/card.json")] == [404, 404]
    assert all_rows() == [0] * 5


def test_everyone_is_shown_the_same_goals(as_player):
    try_a_hole(ann := new_guest("Ann"), 1)
    shown = [client.get("/course/1/card.json").json()["holes"] for client in (Client(), as_player(ann))]
    assert shown[0] == shown[1]
    assert [(hole["par"] >= 2, len(hole["goals"])) for hole in shown[0]] == [(True, 3)] * 9


def test_a_holes_deal_cannot_be_taken_out_of_the_course(as_player):
    client = as_player(ann := account("Ann"))
    for match in (try_a_hole(ann, 1, goal=1), try_a_hole(ann, 1, goal=1)):
        assert [client.post(f"/m/{match.code}/{way}/").status_code for way in ("challenge", "retry")] == [409, 409]
        assert client.get(f"/m/{match.code}/replay/?best").status_code == 404
        assert 'href="/course/"' in Client().get(f"/m/{match.code}/result/").text
        assert Client().get(f"/m/{match.code}/replay/").status_code == 403
    assert not public_hands_of(ann).exists()


def test_a_first_try_counts_in_the_public_handicap_and_against_the_best(client):
    try_a_hole(account("Ann"), 1, goal=1)
    assert Hand.objects.get(seat__ghost=False).is_measured
    assert client.get("/players/ann/figures.json").json()["mean_off_the_best"] == 0
    assert client.get("/players/ann/").context["hands_to_go"] == 2


def test_the_next_course_is_laid_out_ahead_and_each_hole_by_one_process(time, monkeypatch):
    play(ann := new_guest("Ann"), 1, 1)
    claimed = list(iter(holes.claim, None))
    assert [(each.course, each.number) for each in claimed] == [(c, n) for c in (1, 2) for n in range(1, 10)][1:]
    time.now += holes.CLAIM_MS
    assert holes.claim() == claimed[0]  # The process that had it has died.
    for _ in range(2):
        holes.store(claimed[0], jobs.DEALS.run(lay_out, holes.plan_of(claimed[0])))
    assert Contest.objects.count() == 2

    monkeypatch.delattr(jobs.DEALS, "run")
    monkeypatch.setattr(jobs.DEALS, "submit", lambda *_: pytest.fail("The player had to wait for a search."))
    try_a_hole(ann, 1)
    play(ann, 1, 2)


@pytest.mark.django_db(transaction=True)
def test_a_hole_has_one_deal_and_a_player_one_first_try_however_many_ask_at_once():
    ann, bob = new_guest("Ann"), new_guest("Bob")
    matches = at_once(*(partial(play, player, 1, 1) for player in (ann, ann, bob, bob)))
    assert (len(set(matches)), Match.objects.count(), Entry.objects.count(), Contest.objects.count()) == (2, 2, 2, 1)
