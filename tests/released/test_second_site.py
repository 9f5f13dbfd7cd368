"""What version 0.2.0 added opens whole, as it and 0.3.0 stored it. store_second_site.py says how it was played."""

import json

import pytest

from tests.support.programs import eventually
from tests.support.released import (
    RELEASED,
    SECOND,
    THIRD,
    by_name,
    download,
    openings,
    page,
    returning,
    wins_in_the_club,
    without_new_fields,
    words,
)
from tests.support.visitor import PASSWORD

pytestmark = [pytest.mark.parametrize("opened_site", openings(SECOND, THIRD), indirect=True), pytest.mark.long]


def standings(site, tournament):
    return site.visitor().get(f"/t/{tournament['code']}/standings.json").raise_for_status().json()


def test_a_club_has_its_name_and_its_wins(site, facts):
    club = facts["club"]
    ivo, code = returning(site, "Ivo", club), club["codes"][0]
    assert club["name"] in words(ivo, f"/clubs/{code}/")
    assert wins_in_the_club(ivo, code) == club["wins"]


def test_a_head_start_is_in_its_result_and_slides_on_in_a_new_rematch(site, facts):
    club = facts["club"]
    hana = returning(site, "Hana", club)
    wire = hana.connect(club["codes"][-1])
    assert by_name(wire.state, "head_start") == club["head_start_in_the_last_race"]
    wire.send("rematch")
    rematch = hana.connect(wire.until("rematch")["code"])
    assert by_name(rematch.state, "head_start") == club["head_start_in_the_next_race"]


def test_a_knock_that_was_waiting_can_be_answered_and_one_that_was_declined_stays_so(site, facts):
    knocks = facts["knocks"]
    wire = returning(site, knocks["owner"], knocks).connect(knocks["code"])
    (knock,) = wire.state["knocks"]
    assert knock["name"] == knocks["waiting"]
    wire.send("admit", knock=knock["id"])
    wire.until("state", knocks=[])
    club = f"/clubs/{knocks['code']}/"
    assert returning(site, knocks["waiting"], knocks).get(club).status_code == 200
    assert returning(site, knocks["declined"], knocks).get(club).status_code == 404


def test_a_drill_that_was_missed_comes_back(site, facts):
    drills = facts["drills"]
    assert f'value="{drills["missed"]}"' in page(returning(site, drills["player"], drills), "/train/")


def test_the_admin_still_has_the_reports(site, facts):
    reported = facts["reports"]["reported"]
    listed = words(returning(site, facts["admin"]["name"], facts["admin"]), "/admin/games/report/")
    assert f"{reported['times']} {reported['name']}" in listed


def test_a_renamed_account_signs_in_by_its_former_name(site, facts):
    renamed, visitor = facts["reports"]["renamed"], site.visitor()
    assert visitor.post("/accounts/login/", username=renamed["from"], password=PASSWORD).status_code == 302
    assert download(visitor)["player"]["name"] == renamed["to"]


def test_a_finished_tournament_has_its_standings_and_its_spreadsheet(site, facts):
    tournament = facts["tournament"]
    assert without_new_fields(standings(site, tournament), tournament["standings"]) == tournament["standings"]
    sheet = site.visitor().get(f"/t/{tournament['code']}/results.csv")
    assert sheet.content.decode("utf-8-sig") == tournament["results_csv"]


def test_a_finished_tournament_counts_in_its_season(site, facts):
    tournament = facts["tournament"]
    season = words(returning(site, tournament["organiser"], tournament), f"/clubs/{tournament['code']}/")
    first, second, third = (row["name"] for row in tournament["standings"]["rows"])
    assert f"Tournaments Wins Points 1st {first} 1 1 3 2nd {second} 1 0 2 3rd {third} 1 0 1" in season


def test_an_entrants_download_has_their_hands(site, facts):
    """Places are left out, since version 0.2.0 wrote that every entrant came first."""

    def without_places(text):
        return json.loads(text, object_hook=lambda fields: {key: fields[key] for key in fields if key != "place"})

    tournament = facts["tournament"]
    for name, file in tournament["downloads"].items():
        stored = without_places((RELEASED / site.release / file).read_bytes())
        found = without_places(page(returning(site, name, tournament), "/accounts/games.json"))
        assert without_new_fields(found, stored) == stored


def test_a_tournament_in_mid_hole_is_played_to_its_end(site, facts):
    tournament = facts["tournament_in_mid_hole"]
    assert standings(site, tournament)["phase"] == "racing"
    tables = {table["name"]: table["code"] for table in tournament["tables"]}
    wires = {name: returning(site, name, tournament).connect(code) for name, code in tables.items()}
    assert {name: by_name(wire.state, "moves")[name] for name, wire in wires.items()} == tournament["lines"]
    for name in tournament["still_playing"]:
        assert wires[name].move(tournament["lines"][name] + "d", hole=2)["type"] == "ack"
        wires[name].send("stop", hole=2)
    eventually(lambda: standings(site, tournament)["phase"] == "finished")
    totals = [(row["name"], row["total"]) for row in standings(site, tournament)["rows"]]
    assert totals == list(tournament["totals_if_all_stop"].items())
