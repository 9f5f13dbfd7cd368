"""What a released version stored opens whole in this one. store_site.py made the data, and says how.

Tests share a site and run in any order, so none of them changes what another looks at.
"""

import html
import json
import re
from pathlib import Path
from zipfile import ZipFile

import pytest

from tests.support.programs import eventually
from tests.support.site import Site

STORED = Path(__file__).parent / "a55c18e"
FACTS = json.loads((STORED / "facts.json").read_bytes())


@pytest.fixture(scope="module", params=["sqlite-in-place", "backup-into-sqlite", "backup-into-postgresql"])
def opened_site(request, tmp_path_factory):
    """With its clock put back to the moment at which the data was stored."""
    database = {}
    if request.param == "backup-into-postgresql":
        database["DATABASE_URL"] = request.getfixturevalue("postgres").new_database()
    site = Site(tmp_path_factory.mktemp("released"), **database)
    site.skip(FACTS["stored_at"] - site.now)
    if request.param == "sqlite-in-place":
        with ZipFile(STORED / "data.zip") as data:
            data.extractall(site.folder / "data")
    else:
        site.manage("restore", STORED / "backup.zip")
    with site:
        yield site


@pytest.fixture
def site(opened_site):
    before = len(opened_site.log)
    yield opened_site
    opened_site.hang_up()
    assert "Traceback" not in opened_site.log[before:]


def returning(site, name):
    """A player whose browser still has the cookies that the released version gave it."""
    visitor = site.visitor(name)
    for cookie, value in FACTS["cookies"][name].items():
        visitor.http.cookies.set(cookie, value, domain="127.0.0.1")
    return visitor


def page(visitor, path):
    return visitor.get(path, follow_redirects=True).raise_for_status().text


def words(visitor, path):
    """A page without its markup."""
    text = html.unescape(re.sub(r"<[^>]*>", " ", page(visitor, path)))
    return " ".join(text.replace("−", "-").split())


def download(visitor):
    return visitor.get("/accounts/games.json").raise_for_status().json()


def figures_after(label, text):
    """The first number that follows the label, wherever the label stands."""
    return [int(figure) for figure in re.findall(rf"{re.escape(label)}\D*?(-?\d+)", text)]


def by_name(state, field):
    return {seat["name"]: seat[field] for seat in state["seats"]}


def without_new_fields(found, stored):
    """A later version may say more than the released one did."""
    if isinstance(found, dict) and isinstance(stored, dict):
        return {key: without_new_fields(found[key], stored[key]) for key in found if key in stored}
    if isinstance(found, list) and isinstance(stored, list) and len(found) == len(stored):
        return [without_new_fields(*pair) for pair in zip(found, stored, strict=True)]
    return found


def test_every_old_cookie_still_names_its_player(site):
    for name in FACTS["cookies"]:
        assert download(returning(site, name))["player"]["name"] == name


def test_a_guest_is_still_a_guest(site):
    state = site.visitor().connect(FACTS["private"]["code"]).state
    assert by_name(state, "guest") == {"Zoë": False, "Bob": True}


def test_an_account_with_a_typographic_apostrophe_signs_in_by_its_name(site):
    visitor = site.visitor()
    response = visitor.post("/accounts/login/", username="O’Brien", password=FACTS["passwords"]["O’Brien"])
    assert response.status_code == 302
    assert download(visitor)["player"]["name"] == "O’Brien"


def test_an_old_link_to_a_profile_still_opens(site):
    assert FACTS["ratings"]["O’Brien"] in figures_after("Rating", words(site.visitor(), "/players/O’Brien/"))


def test_the_download_has_every_game_as_it_was(site):
    for name, file in FACTS["downloads"].items():
        stored = json.loads((STORED / file).read_bytes())
        found = download(returning(site, name))
        assert without_new_fields(found, stored) == stored


def test_the_leaderboard_has_the_ratings(site):
    leaderboard = words(site.visitor(), "/players/")
    for name, rating in FACTS["ratings"].items():
        assert rating in figures_after(name, leaderboard)


def test_a_profile_has_its_figures(site):
    profile = words(returning(site, FACTS["figures"]["player"]), "/me/?games=races")
    for label, figure in FACTS["figures"]["shown"].items():
        assert figure in figures_after(label, profile), label


def test_stored_hands_are_judged_in_the_background(site):
    player = returning(site, FACTS["figures"]["player"])
    assert eventually(lambda: player.get("/me/figures.json").json()["handicap"], 90) > 0


def test_a_result_has_its_scores(site):
    result = words(site.visitor(), f"/m/{FACTS['race']['code']}/result/")
    for name, total in FACTS["race"]["totals"].items():
        assert total in figures_after(name, result)


def test_a_replay_has_its_lines(site):
    replay = page(site.visitor(), f"/m/{FACTS['race']['code']}/replay/")
    for line in FACTS["race"]["lines"].values():
        assert line in replay


def test_a_round_against_a_bot_has_its_totals(site):
    state = site.visitor().connect(FACTS["round"]["code"]).state
    assert by_name(state, "total") == FACTS["round"]["totals"]


def test_the_first_link_of_a_series_leads_where_the_last_does(site):
    first, *_, last = (site.visitor().get(f"/m/{code}/", follow_redirects=True) for code in FACTS["series"]["codes"])
    assert first.raise_for_status().url == last.url


def test_a_series_carries_its_tally_into_a_new_rematch(site):
    ann = returning(site, "Ann")
    wire = ann.connect(FACTS["series"]["codes"][-1])
    wire.send("rematch")
    rematch = ann.connect(wire.until("rematch")["code"])
    assert by_name(rematch.state, "wins") == FACTS["series"]["wins"]


def test_a_series_has_become_a_club_with_its_tally(site):
    club = words(returning(site, "Ann"), f"/clubs/{FACTS['series']['codes'][0]}/")
    for name, wins in FACTS["series"]["wins"].items():
        assert figures_after(name, club[club.index("All time") :])[0] == wins


def test_a_stranger_does_not_see_an_old_series_as_a_club(site):
    assert site.visitor().get(f"/clubs/{FACTS['series']['codes'][0]}/").status_code == 404


def test_the_daily_streak_is_unbroken(site):
    daily = words(returning(site, FACTS["daily"]["player"]), "/daily/")
    assert re.search(rf"\b{FACTS['daily']['streak']} days\b", daily)


def test_each_daily_deal_has_its_table(site):
    player = returning(site, FACTS["daily"]["player"])
    for day in FACTS["daily"]["days"]:
        assert day["score"] in figures_after(player.name, words(player, f"/daily/{day['date']}/"))


def test_an_attempt_that_the_sender_has_not_seen_is_news_on_their_home_page(site):
    challenge = FACTS["challenge"]
    home = words(returning(site, challenge["sender"]), "/")
    assert challenge["totals"][challenge["taker"]] in figures_after(challenge["taker"], home)


def test_a_challenge_lists_who_has_tried(site):
    challenge = FACTS["challenge"]
    tried = words(returning(site, challenge["taker"]), f"/c/{challenge['code']}/")
    for name, total in challenge["totals"].items():
        assert total in figures_after(name, tried)


def test_a_newcomer_races_the_ghost_of_an_old_challenge(site):
    challenge, newcomer = FACTS["challenge"], site.visitor("Fay")
    wire = newcomer.connect(newcomer.follow(f"/c/{challenge['code']}/accept/"))
    site.get_ready([wire])
    wire.send("stop", hole=1)
    totals = by_name(wire.until("state", phase="finished"), "total")
    assert totals[challenge["sender"]] == challenge["totals"][challenge["sender"]]


def test_a_review_remarks_on_the_same_moves(site):
    review = FACTS["review"]
    remarks = page(returning(site, review["player"]), f"/m/{review['code']}/review/")
    assert {int(move) for move in re.findall(r"\bMove (\d+)", remarks)} == set(review["moves_remarked_on"])


def test_a_private_race_is_in_the_history_for_its_player_alone(site):
    code, name = FACTS["private"]["code"], FACTS["private"]["player"]
    assert code in page(returning(site, name), f"/players/{name}/?games=races")
    assert code not in page(site.visitor(), f"/players/{name}/?games=races")


def test_only_public_races_are_listed_to_watch(site):
    listed = page(site.visitor(), "/watch/")
    assert FACTS["race"]["code"] in listed
    assert FACTS["private"]["code"] not in listed


def test_an_unfinished_retry_goes_on_from_its_last_move(site):
    retry = FACTS["retry"]
    wire = returning(site, retry["player"]).connect(retry["code"])
    assert by_name(wire.state, "moves") == {retry["player"]: retry["line"]}
    assert wire.move(retry["line"] + retry["next_move"])["type"] == "ack"


def test_a_race_in_progress_is_played_to_its_end_on_the_same_clock(site):
    race = FACTS["in_progress"]
    before = site.now
    wires = {name: returning(site, name).connect(race["code"]) for name in race["lines"]}
    for name, wire in wires.items():
        assert by_name(wire.state, "moves")[name] == race["lines"][name]
        assert before - 1 <= race["ends_at"] - wire.state["ends_in_ms"] / 1000 <= site.now + 1
    for name, wire in wires.items():
        wire.send("move", hole=1, moves=race["whole_lines"][name])
    for wire in wires.values():
        assert by_name(wire.until("state", phase="finished"), "total") == race["totals"]
