"""The kinds of game that every release has had open whole in this version. store_site.py says how they were stored."""

import json
import re

import pytest

from tests.support.programs import eventually
from tests.support.released import (
    RELEASED,
    by_name,
    download,
    figures_after,
    page,
    returning,
    wins_in_the_club,
    without_new_fields,
    words,
)

pytestmark = pytest.mark.long


def test_every_old_cookie_still_names_its_player(site, facts):
    for name in facts["cookies"]:
        assert download(returning(site, name, facts))["player"]["name"] == name


def test_a_guest_is_still_a_guest(site, facts):
    state = site.visitor().connect(facts["private"]["code"]).state
    assert by_name(state, "guest") == {"Zoë": False, "Bob": True}


def test_an_account_with_a_typographic_apostrophe_signs_in_by_its_name(site, facts):
    visitor = site.visitor()
    response = visitor.post("/accounts/login/", username="O’Brien", password=facts["passwords"]["O’Brien"])
    assert response.status_code == 302
    assert download(visitor)["player"]["name"] == "O’Brien"


def test_an_old_link_to_a_profile_still_opens(site, facts):
    assert facts["ratings"]["O’Brien"] in figures_after("Rating", words(site.visitor(), "/players/O’Brien/"))


def test_the_download_has_every_game_as_it_was(site, facts):
    for name, file in facts["downloads"].items():
        stored = json.loads((RELEASED / site.release / file).read_bytes())
        found = download(returning(site, name, facts))
        assert without_new_fields(found, stored) == stored


def test_the_leaderboard_has_the_ratings(site, facts):
    leaderboard = words(site.visitor(), "/players/")
    for name, rating in facts["ratings"].items():
        assert re.search(rf"{name} \d+ races? {rating}", leaderboard)


def test_a_profile_has_its_figures(site, facts):
    profile = words(returning(site, facts["figures"]["player"], facts), "/me/?games=races")
    for label, figure in facts["figures"]["shown"].items():
        assert figure in figures_after(label, profile), label


def test_stored_hands_are_judged_in_the_background(site, facts):
    player = returning(site, facts["figures"]["player"], facts)
    site.judge_hands()
    assert eventually(lambda: player.get("/me/figures.json").json()["handicap"], 90) > 0


def test_a_result_has_its_scores(site, facts):
    result = words(site.visitor(), f"/m/{facts['race']['code']}/result/")
    for name, total in facts["race"]["totals"].items():
        assert total in figures_after(name, result)


def test_a_replay_has_its_lines(site, facts):
    replay = page(site.visitor(), f"/m/{facts['race']['code']}/replay/")
    for line in facts["race"]["lines"].values():
        assert line in replay


def test_a_round_against_a_bot_has_its_totals(site, facts):
    state = site.visitor().connect(facts["round"]["code"]).state
    assert by_name(state, "total") == facts["round"]["totals"]


def test_the_first_link_of_a_series_leads_where_the_last_does(site, facts):
    first, *_, last = (site.visitor().get(f"/m/{code}/", follow_redirects=True) for code in facts["series"]["codes"])
    assert first.raise_for_status().url == last.url


def test_a_series_carries_its_tally_into_a_new_rematch(site, facts):
    ann = returning(site, "Ann", facts)
    wire = ann.connect(facts["series"]["codes"][-1])
    wire.send("rematch")
    rematch = ann.connect(wire.until("rematch")["code"])
    assert by_name(rematch.state, "wins") == facts["series"]["wins"]


def test_a_series_has_become_a_club_with_its_tally(site, facts):
    ann, code = returning(site, "Ann", facts), facts["series"]["codes"][0]
    assert "Latest races" in words(ann, f"/clubs/{code}/")
    assert wins_in_the_club(ann, code) == facts["series"]["wins"]


def test_a_stranger_does_not_see_an_old_series_as_a_club(site, facts):
    assert site.visitor().get(f"/clubs/{facts['series']['codes'][0]}/").status_code == 404


def test_the_daily_streak_is_unbroken(site, facts):
    daily = words(returning(site, facts["daily"]["player"], facts), "/daily/")
    assert re.search(rf"\b{facts['daily']['streak']} days\b", daily)


def test_each_daily_deal_has_its_table(site, facts):
    player = returning(site, facts["daily"]["player"], facts)
    for day in facts["daily"]["days"]:
        assert day["score"] in figures_after(player.name, words(player, f"/daily/{day['date']}/"))


def test_an_attempt_that_the_sender_has_not_seen_is_news_on_their_home_page(site, facts):
    challenge = facts["challenge"]
    home = words(returning(site, challenge["sender"], facts), "/")
    assert challenge["totals"][challenge["taker"]] in figures_after(challenge["taker"], home)


def test_a_challenge_lists_who_has_tried(site, facts):
    challenge = facts["challenge"]
    tried = words(returning(site, challenge["taker"], facts), f"/c/{challenge['code']}/")
    for name, total in challenge["totals"].items():
        assert re.search(rf"{name} (guest )?in \d+:[\d.]+ {total}\b", tried)


def test_a_newcomer_races_the_ghost_of_an_old_challenge(site, facts):
    challenge, newcomer = facts["challenge"], site.visitor("Fay")
    wire = newcomer.connect(newcomer.follow(f"/c/{challenge['code']}/accept/"))
    site.get_ready([wire])
    wire.send("stop", hole=1)
    totals = by_name(wire.until("state", phase="finished"), "total")
    assert totals[challenge["sender"]] == challenge["totals"][challenge["sender"]]


def test_a_review_remarks_on_the_same_moves(site, facts):
    review = facts["review"]
    remarks = page(returning(site, review["player"], facts), f"/m/{review['code']}/review/")
    assert {int(move) for move in re.findall(r"\bMove (\d+)", remarks)} == set(review["moves_remarked_on"])


def test_a_private_race_is_in_the_history_for_its_player_alone(site, facts):
    code, name = facts["private"]["code"], facts["private"]["player"]
    assert code in page(returning(site, name, facts), f"/players/{name}/?games=races")
    assert code not in page(site.visitor(), f"/players/{name}/?games=races")


def test_only_public_races_are_listed_to_watch(site, facts):
    listed = page(site.visitor(), "/watch/")
    assert facts["race"]["code"] in listed
    assert facts["private"]["code"] not in listed


def test_an_unfinished_retry_goes_on_from_its_last_move(site, facts):
    retry = facts["retry"]
    wire = returning(site, retry["player"], facts).connect(retry["code"])
    assert by_name(wire.state, "moves") == {retry["player"]: retry["line"]}
    assert wire.move(retry["line"] + retry["next_move"])["type"] == "ack"


def test_a_race_in_progress_is_played_to_its_end_with_the_time_that_it_had_left(site, facts):
    race = facts["in_progress"]
    hole = f"games_hole WHERE match_id = (SELECT id FROM games_match WHERE code = '{race['code']}')"
    ((ends_at, resumes_at),) = site.query(f"SELECT ends_at, resumes_at FROM {hole}")
    # Its last move was 20 seconds into half an hour, and the release served on for up to two minutes more.
    assert 1_660_000 < ends_at - resumes_at <= 1_780_000
    before = site.now
    wires = {name: returning(site, name, facts).connect(race["code"]) for name in race["lines"]}
    for name, wire in wires.items():
        assert by_name(wire.state, "moves")[name] == race["lines"][name]
        assert before - 1 <= (ends_at - wire.state["ends_in_ms"]) / 1000 <= site.now + 1
    for name, wire in wires.items():
        wire.send("move", hole=1, moves=race["whole_lines"][name])
    for wire in wires.values():
        assert by_name(wire.until("state", phase="finished"), "total") == race["totals"]
