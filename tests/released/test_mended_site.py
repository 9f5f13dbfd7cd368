"""What version 0.2.0 did wrong to its data is mended where it can be. store_damage.py says how it came about."""

import pytest

from tests.support.released import SECOND, download, figures_after, openings, page, returning, words

pytestmark = [pytest.mark.parametrize("opened_site", openings(SECOND), indirect=True), pytest.mark.long]


@pytest.fixture
def damage(facts):
    return facts["damage"]


def rows(site, tournament, number=1):
    return site.visitor().get(f"/t/{tournament['code']}/{number}/standings.json").raise_for_status().json()["rows"]


def results(of_rows):
    return [(row["place"], row["total"], row["time_ms"]) for row in of_rows]


def test_a_winner_whom_a_sign_in_deleted_is_back_in_the_results_and_the_season(site, damage):
    lost = damage["winner_signed_in_as_another_entrant"]
    tournament = lost["before"]
    assert results(rows(site, tournament)) == results(tournament["standings"]["rows"])
    assert [row["name"] for row in rows(site, tournament)] == ["Alma (2)", "Ben", "Alma"]
    season = words(returning(site, "Ben", lost), f"/clubs/{tournament['code']}/")
    assert "Points 1st Alma (2) 1 1 3 2nd Ben 1 0 2 3rd Alma 1 0 1" in season
    assert [match["seats"][0]["place"] for match in download(returning(site, "Alma", lost))["matches"]] == [3, 1]


def test_a_leader_whom_a_sign_in_deleted_is_back_in_a_tournament_that_goes_on(site, damage):
    lost = damage["leader_signed_in_as_another_entrant"]
    tournament = lost["before"]
    assert results(rows(site, tournament)) == results(tournament["standings"]["rows"])
    own, guests = (f"/m/{table['code']}/" for table in tournament["tables"][:2])
    assert returning(site, "Edda", lost).get(guests, follow_redirects=True).raise_for_status().url.path == own


def test_a_stored_entrant_has_their_true_place_in_the_download(site, facts):
    tournament = facts["tournament"]
    for row in tournament["standings"]["rows"]:
        (match,) = download(returning(site, row["name"], tournament))["matches"]
        assert match["seats"][0]["place"] == row["place"]


def test_namesakes_have_one_label_each_in_every_week(site, damage):
    first, second = damage["namesakes_across_two_weeks"]["weeks"]
    assert [row["name"] for row in rows(site, first)] == ["Gina", "Hugo"]
    assert [row["name"] for row in rows(site, second, number=2)] == ["Gina (2)", "Gina", "Gina (2) (2)", "Hugo"]


def test_a_clubs_namesakes_are_told_apart(site, damage):
    club = damage["namesakes_in_a_club"]
    (standing,) = download(returning(site, "first", club))["clubs"]
    assert standing["wins"] == club["wins"]["first"]
    assert f"{download(returning(site, 'second', club))['player']['name']} (2)" in words(
        returning(site, "first", club), f"/clubs/{club['codes'][0]}/"
    )


def test_a_race_that_stayed_with_a_guest_keeps_the_guests_name(site, damage):
    club = damage["guest_signed_in_as_their_rival"]
    for code, winner in zip(club["codes"], club["before"]["winners"], strict=True):
        assert f"{winner} wins" in words(site.visitor(), f"/m/{code}/result/")


def test_a_member_is_not_refused_for_their_removed_duplicate(site, damage):
    duplicate = damage["removed_duplicate_signed_in_as_a_member"]
    assert returning(site, "Cy", duplicate).post(f"/t/{duplicate['before']['code']}/join/").status_code == 302


def test_the_clubs_of_blocked_owners_have_passed_on(site, damage):
    club, tournament = damage["blocked_owner"], damage["blocked_organiser"]
    assert [each["owner"] for each in download(returning(site, club["member"], club))["clubs"]] == [True]
    link = f"/t/{tournament['before']['second']['code']}/"
    assert "You are the organiser" in page(returning(site, "Jana", tournament), link)


def test_a_stored_flagged_name_is_hidden_from_strangers(site, damage):
    tournament, quick = damage["flagged_entrant"], damage["flagged_rival_in_a_quick_race"]
    scorecard = words(site.visitor(), f"/m/{tournament['tables'][0]['code']}/result/")
    assert tournament["standings"]["rows"][0]["total"] in figures_after("•••", scorecard)
    assert tournament["flagged"] not in scorecard
    stranger = returning(site, quick["stranger"], quick)
    for path in (f"/m/{quick['code']}/result/", "/me/"):
        assert "•••" in page(stranger, path)
        assert quick["flagged"] not in page(stranger, path)


def test_an_ordinary_name_that_was_flagged_is_public_again(site, damage):
    guest = damage["wrongly_flagged_guest"]
    assert site.query("SELECT name FROM games_player WHERE is_flagged AND is_active ORDER BY name") == [
        ("Hurensohn",),
        ("Shithead",),
    ]
    assert guest["name"] in page(site.visitor(), f"/m/{guest['code']}/result/")
