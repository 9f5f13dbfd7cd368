"""Club-mates share the course, whenever they play it, and a player's stars follow them through their life."""

import pytest

from games.core import clock
from games.features.course.queries import MOST_MATES
from games.features.course.services import play
from games.lifecycle import steps
from games.matches.tables import read_table
from games.models import Match, Scorecard
from games.people.players.guests import new_guest
from games.play.careers import counting
from tests.support.addresses import download
from tests.support.course import card_of, take_every_star, try_a_hole
from tests.support.forms import words_of
from tests.support.matches import account, stop
from tests.support.turns import new_club

NO_SCORES = [None] * 9


def test_a_mates_score_is_hidden_until_you_have_finished_that_hole(as_player):
    _, ann, bob = new_club()
    for hole, cards in ((1, 3), (2, 4)):
        try_a_hole(ann, hole, cards)
    try_a_hole(new_guest("Stranger"), 1)
    match, client = play(bob, 1, 1), as_player(bob)
    assert card_of(client) == {"Bob": (0, NO_SCORES), "Ann": (0, NO_SCORES)}
    stop(match, bob)
    assert card_of(client) == {"Bob": (0, [35, *NO_SCORES[1:]]), "Ann": (0, [32, *NO_SCORES[1:]])}
    assert "You 35 35 0 Ann 32 ✓ 32 0" in words_of(client.get("/course/"))


def test_the_map_shows_where_a_mate_has_got_to_and_whom_you_will_race(as_player):
    _, ann, bob = new_club()
    try_a_hole(ann, 1)
    try_a_hole(ann, 2)
    page = as_player(bob).get("/course/")
    assert {each.number: each.friends[0].name for each in page.context["markers"] if each.friends} == {3: "Ann"}
    assert "Play hole 1 against Ann" in words_of(page)


def test_in_a_large_club_the_map_and_the_table_have_the_latest_few_and_the_json_has_all(time, as_player):
    _, ann, *mates = new_club(["Ann", *(f"Mate {number}" for number in range(MOST_MATES + 2))])
    for mate in mates[:-1]:
        time.skip(1)
        try_a_hole(mate, 1)
    latest = {mate.name for mate in mates[1:-1]}
    assert {row.who.name for row in as_player(ann).get("/course/").context["scorecard"]["rows"][1:]} == latest
    assert {seat.name for seat in read_table(play(ann, 1, 1).id).seats[1:]} == latest
    assert len(card_of(as_player(ann))) == 1 + len(mates)


def beaten_on_the_first_hole(time, as_player, cards=5):
    _, ann, bob = new_club()
    try_a_hole(ann, 1, cards=3)
    time.skip(60)
    try_a_hole(bob, 1, cards)
    time.skip(60)
    return as_player(ann), bob


def test_a_friend_who_has_beaten_you_shows_at_home_until_you_have_seen_the_map(time, as_player):
    ann, bob = beaten_on_the_first_hole(time, as_player)
    assert "Bob beat you on hole 1 30 against your 32" in words_of(ann.get("/"))
    assert "beat you" not in as_player(bob).get("/").text
    hole = ann.get("/course/1/?hole=1")
    assert "Watch Bob’s 30" in words_of(hole)
    assert ann.get(f"/m/{hole.context['chosen']['hands'][0].code}/replay/").status_code == 200
    time.skip(60)
    try_a_hole(bob, 2, cards=9)  # Ann has yet to play this one.
    assert "beat you" not in ann.get("/").text


def test_a_tie_is_no_news_and_neither_is_a_defeat_of_long_ago(time, as_player):
    assert "beat you" not in beaten_on_the_first_hole(time, as_player, cards=3)[0].get("/").text
    ann, _ = beaten_on_the_first_hole(time, as_player)
    time.now += 7 * clock.DAY_MS
    assert "beat you" not in ann.get("/").text


def test_a_blocked_mate_is_neither_listed_nor_raced_nor_news_until_they_are_let_back(time, as_player):
    ann, bob = beaten_on_the_first_hole(time, as_player)
    try_a_hole(bob, 2)
    steps.block(bob)
    assert (list(card_of(ann)), "beat you" in ann.get("/").text) == (["Ann"], False)
    code = ann.post("/course/1/2/play/").url.split("/")[2]
    assert read_table(Match.objects.get(code=code).id).seats[1].bot
    steps.unblock(bob)
    assert card_of(ann)["Bob"][1][0] == 30


def test_deleting_a_player_takes_their_tries_and_stars_and_leaves_a_friends_race_without_their_name(as_player):
    _, ann, bob = new_club()
    take_every_star(ann, [1])
    race = play(bob, 1, 1)
    steps.delete(ann)
    stop(race, bob)
    assert list(Match.objects.filter(contest__isnull=False)) == [race]
    assert list(Scorecard.objects.values_list("player", flat=True)) == [bob.id]
    assert list(card_of(as_player(bob))) == ["Bob"]
    assert "Ann" not in words_of(as_player(bob).get(f"/m/{race.code}/result/"))


def test_signing_in_keeps_the_accounts_scores_and_the_stars_of_both_which_can_win_a_course(as_player):
    ann, guest = account("Ann"), new_guest("Guest")
    take_every_star(ann, [1, 2])
    firsts = card_of(as_player(ann))["Ann"][1][:2]
    for hole in (1, 2):
        try_a_hole(guest, hole)
    take_every_star(guest, [3, 4, 5])
    later = card_of(as_player(guest))["Guest"][1][2:]
    steps.merge(guest, ann)
    assert card_of(as_player(ann)) == {"Ann": (15, firsts + later)}
    assert as_player(ann).post("/course/2/1/play/").status_code == 302


def test_signing_in_in_the_middle_of_a_hole_goes_on_with_the_same_hand(as_player):
    ann, guest = account("Ann"), new_guest("Guest")
    match = play(guest, 1, 1)
    steps.merge(guest, ann)
    assert play(ann, 1, 1) == match
    stop(match, ann)
    assert card_of(as_player(ann))["Ann"][1][0] == 35


def test_of_two_tries_that_are_both_in_hand_the_one_in_the_guests_browser_goes_on(as_player):
    ann, guest = account("Ann"), new_guest("Guest")
    guests, _ = play(guest, 1, 1), play(ann, 1, 1)
    steps.merge(guest, ann)
    answer = as_player(ann).post("/course/1/1/play/", follow=True)
    assert (answer.status_code, answer.context["match"], Match.objects.get()) == (200, guests, guests)


@pytest.mark.parametrize("has_the_guest_finished", [True, False])
def test_a_finished_first_try_stands_against_one_that_was_left_open(as_player, has_the_guest_finished):
    ann, guest = account("Ann"), new_guest("Guest")
    finisher, leaver = (guest, ann) if has_the_guest_finished else (ann, guest)
    play(leaver, 1, 1)
    finished = try_a_hole(finisher, 1, cards=3)
    steps.merge(guest, ann)
    assert (card_of(as_player(ann))["Ann"][1][0], Match.objects.get()) == (32, finished)


def test_deleting_an_account_takes_the_try_that_its_guest_had_made_too():
    ann, guest = account("Ann"), new_guest("Guest")
    for each in (ann, guest):
        try_a_hole(each, 1)
    steps.merge(guest, ann)
    steps.delete(ann)
    assert not Match.objects.exists()


def test_a_mates_old_first_try_stays_hidden_on_a_profile_that_shows_the_course_alone(time, as_player, monkeypatch):
    monkeypatch.setattr(counting, "BLOCK", 1)
    monkeypatch.setattr(counting, "LEFT_OPEN", 0)
    _, ann, bob = new_club([account("Ann"), "Bob"])
    try_a_hole(ann, 1, cards=3)
    assert as_player(ann).get("/players/ann/figures.json?games=course").json()["hands"] == 1
    assert ann.cached_totals.exists()
    assert as_player(bob).get("/players/ann/figures.json?games=course").json()["hands"] == 0


def test_the_download_has_each_holes_score_and_stars_and_no_deals_number(as_player):
    try_a_hole(ann := new_guest("Ann"), 1, cards=3)
    try_a_hole(ann, 1, goal=1)
    data = download(as_player(ann))
    ((course,), (first, later)) = data["courses"], data["matches"]
    assert (course["course"], course["holes"][0]["score"], course["holes"][0]["stars"][:2]) == (1, 32, [True, True])
    assert course["holes"][1] == {"score": None, "stars": [False] * 3}
    assert [(each["kind"], each["holes"][0]["deal"]) for each in (first, later)] == [
        ("course", None),
        ("later_try", None),
    ]
