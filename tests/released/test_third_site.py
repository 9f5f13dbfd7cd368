"""What version 0.3.0 added opens whole in this one. store_third_site.py says how it was stored, and who is who.

These tests see only what a user sees, so they hold however the site keeps its members, keys and claims.
"""

import json
import re

import pytest

from tests.support.programs import eventually
from tests.support.released import (
    RELEASED,
    THIRD,
    by_name,
    download,
    figures_after,
    openings,
    page,
    returning,
    without_new_fields,
    words,
)

pytestmark = [pytest.mark.parametrize("opened_site", openings(THIRD), indirect=True), pytest.mark.long]

QUESTION = re.compile(r'action="(/accounts/who/\d+/)"')
NO_CARDS_TAKEN = 35


def browsers(site, part, *names):
    return [returning(site, name, part) for name in names]


def name_of(visitor):
    return download(visitor)["player"]["name"]


def stored_download(part, name):
    return json.loads((RELEASED / THIRD / part["downloads"][name]).read_bytes())


def assert_has_the_games_of(name, visitor, part):
    stored = stored_download(part, name)
    assert without_new_fields(download(visitor), stored) == stored


def hands_in(games):
    return {match["code"]: [hole["hands"] for hole in match["holes"]] for match in games["matches"]}


def standings(member, club):
    return member.get(f"/clubs/{club['code']}/standings.json").raise_for_status().json()


def wins_and_races(member, club):
    return {row["name"]: (row["wins"], row["races"]) for row in standings(member, club)["rows"]}


def assert_standings_are_as_stored(site, club):
    found = standings(returning(site, club["seen_by"], club), club)
    assert without_new_fields(found, club["standings"]) == club["standings"]


def sees_the_club(visitor, club):
    return {200: True, 404: False}[visitor.get(f"/clubs/{club['code']}/").status_code]


def owns(visitor, club):
    """Return whether the visitor can name the club, which only its owner can."""
    visitor.post(f"/clubs/{club['code']}/name/", name=(name := f"{visitor.name} named it"))
    return name in words(visitor, f"/clubs/{club['code']}/")


def is_asked(visitor):
    return QUESTION.search(page(visitor, "/")) is not None


def answer(visitor, said):
    assert visitor.post(QUESTION.search(page(visitor, "/"))[1], answer=said).status_code == 302


def knocking(member, club):
    return [knock["name"] for knock in member.connect(club["latest"]).state["knocks"]]


def admit(member, club, name):
    wire = member.connect(club["latest"])
    (knock,) = [knock["id"] for knock in wire.state["knocks"] if knock["name"] == name]
    wire.send("admit", knock=knock)
    wire.until("state", lambda state: name not in [knock["name"] for knock in state["knocks"]])


def join_by_the_invitation(visitor, club):
    assert visitor.post(f"/i/{club['invitation']}/join/").status_code == 302


def open_the_turn(player, club):
    """Return the code of the match that the club's next turn leads the player to."""
    response = player.post(f"/m/{club['code']}/turn/")
    assert response.status_code == 302
    return response.headers["location"].split("/")[2]


def take_a_turn(player, club):
    """Draw one card and stop. Return the match's code."""
    wire = player.connect(code := open_the_turn(player, club))
    player.site.get_ready([wire])
    assert wire.move("d")["type"] == "ack"
    wire.send("stop", hole=1)
    wire.until("state", phase="finished")
    return code


def assert_result_has(scores, player, code):
    result = words(player, f"/m/{code}/result/")
    for name, score in scores.items():
        assert score in figures_after("You" if name == player.name else name, result), name


def scores_of(hands):
    return {name: hand["score"] for name, hand in hands.items()}


@pytest.mark.parametrize("name", ["Joy", "Ida"], ids=["code-for-another-device", "link-from-the-host"])
def test_a_link_for_one_use_signs_in_once_unless_a_backup_left_it_out(site, facts, name):
    links, first, second = facts["sign_in_links"], site.visitor(), site.visitor()
    if site.way == "sqlite-in-place":
        assert first.post(links["paths"][name]).status_code == 302
        assert_has_the_games_of(name, first, links)
    assert second.post(links["paths"][name]).status_code == 404
    assert name_of(returning(site, name, links)) == name


def test_a_key_signs_in_any_number_of_browsers(site, facts):
    links = facts["sign_in_links"]
    for browser in (site.visitor(), site.visitor()):
        assert browser.post(links["paths"]["Hal"]).status_code == 302
        assert_has_the_games_of("Hal", browser, links)


def test_a_guest_who_was_set_aside_can_be_chosen_again_and_so_can_the_other(site, facts):
    device = facts["shared_device"]
    tablet = returning(site, "Tom", device)
    for name in ("Mira", "Tom"):
        (player,) = re.findall(r'name="player"\s+value="(\d+)"', page(tablet, "/accounts/who/"))
        assert tablet.post("/accounts/who/", player=player).status_code == 302
        assert_has_the_games_of(name, tablet, device)


def test_a_club_has_its_standings_and_its_week(site, facts):
    assert_standings_are_as_stored(site, facts["week"])


def test_the_downloads_have_turns_and_dailies_as_they_were(site, facts):
    for name in facts["week"]["downloads"]:
        assert_has_the_games_of(name, returning(site, name, facts["week"]), facts["week"])


def test_profiles_have_their_figures(site, facts):
    """A hand that ended early is judged afresh at the upgrade, so only the figures of the handicap may differ."""
    for name, figures in facts["week"]["figures"].items():
        stored = {key: figure for key, figure in figures.items() if not key.startswith(("handicap", "habits"))}
        found = returning(site, name, facts["week"]).get("/me/figures.json").json()
        assert without_new_fields(found, stored) == stored


def test_a_closed_turn_has_its_result(site, facts):
    xavi = returning(site, "Xavi", facts["week"])
    for turn in facts["week"]["turns"]:
        for code in (turn["code"], turn["hands"]["Xavi"]["code"]):
            assert_result_has(scores_of(turn["hands"]), xavi, code)


def test_a_result_is_news_only_to_one_who_has_not_seen_it(site, facts):
    result = f"/m/{facts['week']['turns'][-1]['code']}/result/"
    xavi, yuki = browsers(site, facts["week"], "Xavi", "Yuki")
    assert [result in page(player, "/clubs/") for player in (xavi, yuki)] == [False, True]
    page(yuki, result)
    assert result not in page(yuki, "/clubs/")


@pytest.mark.parametrize(
    ("part", "after"),
    [
        ("turn_with_one_hand", {"Abe": (2, 2), "Bea": (0, 2)}),
        ("turn_with_two_hands", {"Cal": (1, 2), "Dee": (1, 2), "Eli": (0, 2)}),
    ],
)
def test_an_open_turn_is_played_by_its_last_member_and_closes_with_every_hand(site, facts, part, after):
    club = facts[part]
    assert_standings_are_as_stored(site, club)
    player = returning(site, club["yet_to_play"], club)
    code = take_a_turn(player, club)
    eventually(lambda: wins_and_races(player, club) == after)
    assert_result_has(scores_of(club["hands"]) | {player.name: NO_CARDS_TAKEN}, player, code)


def test_a_turn_in_mid_hand_goes_on_with_no_clock(site, facts):
    club = facts["turn_in_mid_hand"]
    hand, gus = club["hands"]["Gus"], returning(site, "Gus", club)
    assert open_the_turn(gus, club) == hand["code"]
    wire = gus.connect(hand["code"])
    assert by_name(wire.state, "moves")["Gus"] == hand["line"]
    assert wire.state["ends_in_ms"] is None
    assert wire.move(hand["line"] + "d")["type"] == "ack"
    wire.send("stop", hole=1)
    eventually(lambda: wins_and_races(gus, club) == {"Flo": (1, 2), "Gus": (1, 2)})
    assert_result_has(scores_of(club["hands"]), gus, hand["code"])


def test_a_given_place_is_its_holders_until_the_first_browser_takes_it_back(site, facts):
    club = facts["place_given"]
    kay, holder = browsers(site, club, "Kay", "Max")
    assert_standings_are_as_stored(site, club)
    assert owns(holder, club)
    assert open_the_turn(holder, club) == club["hand"]["code"]
    assert club["hand"]["line"] in by_name(holder.connect(club["hand"]["code"]).state, "moves").values()
    holder.hang_up()

    answer(kay, "no")
    assert wins_and_races(kay, club) == {"Kay": (2, 2), "Max": (1, 1), "Lou": (0, 3)}
    assert (owns(kay, club), owns(holder, club)) == (True, False)
    for player in (kay, holder):
        stored = hands_in(stored_download(club, player.name))
        assert without_new_fields(hands_in(download(player)), stored) == stored


def test_a_place_that_was_passed_on_goes_back_to_its_first_browser(site, facts):
    club = facts["place_passed_on"]
    nia, pam = browsers(site, club, "Nia", "Pam")
    assert_standings_are_as_stored(site, club)
    assert owns(pam, club)
    answer(nia, "no")
    assert wins_and_races(nia, club) == {"Nia": (1, 1), "Pam": (1, 1), "Ray": (0, 2)}, "Pam still continues Oz"
    assert (owns(nia, club), owns(pam, club)) == (True, False)


def test_a_place_that_was_given_to_a_member_is_parted_from_their_own_again(site, facts):
    club = facts["place_given_to_a_member"]
    sal, sally = browsers(site, club, "Sal", "Sally")
    assert_standings_are_as_stored(site, club)
    assert owns(sally, club)
    answer(sal, "no")
    assert wins_and_races(sal, club) == {"Sal": (1, 2), "Sally": (1, 1), "Ted": (0, 2)}
    assert (owns(sal, club), owns(sally, club)) == (True, False)


def test_a_guest_is_still_asked_about_a_claim_and_a_yes_makes_one_player_with_the_newcomers_turn(site, facts):
    club = facts["claim_awaiting_the_guest"]
    first, second, una = browsers(site, club, "Finn", "finn", "Una")
    assert_standings_are_as_stored(site, club)
    answer(first, "yes")
    assert name_of(first) == name_of(second) == "Finn"
    assert download(first) == download(second)
    code = take_a_turn(una, club)
    eventually(lambda: wins_and_races(una, club) == {"Finn": (2, 2), "Una": (0, 2)})
    assert_result_has({"Finn": club["hand"]["score"]}, una, code)


def test_a_newcomer_is_still_asked_about_a_namesake_and_two_yeses_make_one_player(site, facts):
    club = facts["claim_awaiting_the_newcomer"]
    first, second = browsers(site, club, "Gil", "gil")
    assert_standings_are_as_stored(site, club)
    assert not is_asked(first)
    answer(second, "yes")
    answer(first, "yes")
    assert name_of(first) == name_of(second) == "Gil"
    assert wins_and_races(second, club) == {"Gil": (1, 1), "Val": (0, 1)}


def test_a_claim_that_was_refused_leaves_two_players_whatever_the_newcomer_says(site, facts):
    club = facts["claim_refused"]
    first, second = browsers(site, club, "Hugo", "hugo")
    for action in QUESTION.findall(page(second, "/")):
        second.post(action, answer="yes")
    assert not is_asked(first)
    assert (name_of(first), name_of(second)) == ("Hugo", "hugo")
    assert_standings_are_as_stored(site, club)


def test_one_who_left_comes_back_by_a_races_address_and_has_their_score(site, facts):
    club = facts["left"]
    jan = returning(site, "Jan", club)
    assert_standings_are_as_stored(site, club)
    assert not sees_the_club(jan, club)
    assert jan.post(f"/m/{club['latest']}/join/").status_code == 302
    assert wins_and_races(jan, club) == {"Ivy": (1, 2), "Jan": (1, 2)}


def test_those_removed_from_a_seat_knock_even_with_the_invitation(site, facts):
    club = facts["removed_from_a_seat"]
    ike, kit, liv = browsers(site, club, "Ike", "Kit", "Liv")
    assert_standings_are_as_stored(site, club)
    assert (sees_the_club(kit, club), sees_the_club(liv, club)) == (True, False)
    for player in (kit, liv):
        assert player.post(f"/m/{club['code']}/turn/").status_code == 403
        join_by_the_invitation(player, club)
        assert knocking(ike, club) == [player.name]
        admit(ike, club, player.name)
    assert list(by_name(ike.connect(club["latest"]).state, "seat")) == ["Ike", "Kit", "Liv"]


def test_one_who_was_expelled_is_shut_out_until_a_member_lets_them_in(site, facts):
    club = facts["expelled"]
    isa, lev = browsers(site, club, "Isa", "Lev")
    assert_standings_are_as_stored(site, club)
    assert [each.get(f"/m/{club['latest']}/").status_code for each in (lev, site.visitor())] == [403, 200]
    join_by_the_invitation(lev, club)
    assert not sees_the_club(lev, club)
    admit(isa, club, "Lev")
    assert wins_and_races(lev, club) == {"Isa": (1, 1), "Lev": (0, 1)}


def test_one_who_was_only_invited_has_a_seat_and_is_a_member_once_they_race(site, facts):
    club = facts["only_invited"]
    ned, moe = browsers(site, club, "Ned", "Moe")
    wires = [player.connect(club["code"]) for player in (ned, moe)]
    assert [wire.state["you"] for wire in wires] == [0, 1]
    site.get_ready(wires)
    for wire in wires:
        wire.send("stop", hole=1)
    wires[0].until("state", phase="finished")
    assert {name: races for name, (_, races) in wins_and_races(moe, club).items()} == {"Ned": 1, "Moe": 1}


def test_the_next_lobby_keeps_a_seat_for_one_who_came_too_late(site, facts):
    club = facts["next_lobby"]
    assert_standings_are_as_stored(site, club)
    ola = returning(site, "Ola", club)
    wire = ola.connect(club["latest"])
    wire.send("rematch")
    assert list(by_name(ola.connect(wire.until("rematch")["code"]).state, "seat")) == ["Ola", "Per", "Rae"]


def notification_choices(player):
    """Return the reminder's hour and how many clubs are muted. The form has an hour only for a subscribed browser."""
    form = page(player, "/notifications/")
    hours = re.search(r'<select name="daily_hour".*?</select>', form, re.DOTALL)[0]
    return re.search(r'value="(\d*)" selected', hours)[1], form.count('name="were_muted"')


def test_subscriptions_are_kept_with_their_reminder_and_their_muted_club(site, facts):
    choices = facts["choices"]
    sue, tao = browsers(site, choices, "Sue", "Tao")
    assert notification_choices(sue) == (str(choices["daily_hour"]), 1)
    assert notification_choices(tao) == ("", 0)


def test_browsers_subscribe_with_the_same_key_as_before(site, facts):
    assert facts["choices"]["public_key"] in page(returning(site, "Hal", facts["sign_in_links"]), "/notifications/")


def test_preferences_are_the_players_and_need_no_cookie_of_their_own(site, facts):
    sue = returning(site, "Sue", facts["choices"])
    sue.http.cookies.delete("preferences")
    assert re.search(r'data-preferences="([^"]*)"', page(sue, "/"))[1].split() == facts["choices"]["preferences"]
