"""A club's week of daily deals."""

import re

import pytest
from django.test import Client

from games.lifecycle import steps
from games.matches.opening import create_match
from games.matches.terms import Terms
from games.matches.ways import QUICK
from games.models import Match
from games.people.members import membership, weeks
from games.people.players.guests import new_guest
from games.play.clubs import admission, managing
from games.play.clubs.rematch import rematch
from tests.support.clubs import knocking, play_cards, run
from tests.support.daily import LOS_ANGELES, SYDNEY, at, in_zone
from tests.support.forms import words_of
from tests.support.matches import account, play_the_daily, stop
from tests.support.turns import new_club

NONE = [None] * 7


def play(player, cards=0):
    match = play_the_daily(player)
    if cards:
        play_cards(match, player, cards)
    stop(match, player)
    return match


def week(client, club):
    rows = client.get(f"{club.get_absolute_url()}standings.json").json()["week"]
    return {row["name"]: (row["points"], row["scores"]) for row in rows}


def test_a_day_gives_a_point_for_playing_and_one_for_each_mate_who_did_worse(time, as_player):
    at(time, "UTC", 2, 13)
    club, ann, bob, cy, _ = new_club(["Ann", "Bob", "Cy", "Di"])
    for player, cards in ((ann, 2), (bob, 2), (cy, 1), (new_guest("Stranger"), 0)):
        play(player, cards)
    on_tuesday = [[None, score, *NONE[2:]] for score in (33, 33, 34)]
    assert week(as_player(cy), club) == {
        "Ann": (2, on_tuesday[0]),
        "Bob": (2, on_tuesday[1]),
        "Cy": (1, on_tuesday[2]),
        "Di": (0, NONE),
    }


def test_the_best_five_days_count_and_the_next_week_names_the_winner(time, as_player):
    at(time, "UTC", 1, 9)
    club, ann, bob = new_club()
    for day in range(1, 8):
        at(time, "UTC", day, 13)
        play(bob, 1)
        if day > 2:
            play(ann, 2)
    assert {name: points for name, (points, _) in week(as_player(ann), club).items()} == {"Ann": 10, "Bob": 5}
    at(time, "UTC", 8, 6)
    assert week(as_player(ann), club) == {"Ann": (0, NONE), "Bob": (0, NONE)}
    assert "Last week was won by Ann." in words_of(as_player(bob).get(club.get_absolute_url()))


def test_last_week_has_only_a_leader_while_someone_can_play_its_sunday_and_no_later_member_changes_it(time, as_player):
    at(time, "UTC", 7, 13)
    club, ann, _ = new_club()
    play(ann, 1)
    play(cy := new_guest("Cy"), 3)
    at(time, "UTC", 8, 6)
    assert "with Sunday still open: Ann." in words_of(as_player(ann).get(club.get_absolute_url()))
    at(time, "UTC", 8, 13)
    admission.join_by_invitation(club, cy)
    assert "Last week was won by Ann." in words_of(as_player(cy).get(club.get_absolute_url()))


@pytest.mark.parametrize("going", [managing.leave, lambda _, player: steps.delete(player)])
def test_a_past_week_stands_when_its_winner_goes(time, as_player, going):
    at(time, "UTC", 3, 13)
    club, ann, bob, cy = new_club(["Ann", "Bob", "Cy"])
    for player, cards in ((ann, 1), (bob, 2), (cy, 3)):
        play(player, cards)
    at(time, "UTC", 9, 13)
    going(club, cy)
    week = as_player(ann).get(club.get_absolute_url()).context["last_week"]
    assert [member.player_id for member in week.leaders] == [cy.id]
    club.refresh_from_db()
    members, hands = weeks.past_week(club, club.kept_week)
    assert {each.player_id: hands[each.id][2].score for each in members} == {ann.id: 34, bob.id: 33, cy.id: 32}


def test_a_past_week_stands_when_a_member_signs_in_where_a_guest_has_played(time, as_player):
    at(time, "UTC", 3, 13)
    club, ann, bob = new_club(["Ann", account("Bob")])
    play(ann, 1)
    play(guest := new_guest("Bobby"), 3)
    at(time, "UTC", 9, 13)
    steps.merge(guest, bob)
    assert "Last week was won by Ann." in words_of(as_player(ann).get(club.get_absolute_url()))


def test_one_who_missed_sunday_is_told_of_the_same_leaders_on_monday_as_the_others(time, as_player):
    at(time, "UTC", 6, 13)
    club, ann, bob, cy = new_club(["Ann", "Bob", "Cy"])
    play(ann)
    at(time, "UTC", 7, 13)
    play(bob)
    play(cy)
    at(time, "UTC", 8, 6)
    for reader in (ann, bob):
        assert "still open: Ann, Bob, Cy." in words_of(as_player(reader).get(club.get_absolute_url()))


def test_a_stranger_who_never_accepts_a_rematch_shows_nothing_of_his_in_the_club(time, as_player):
    at(time, "UTC", 2, 13)
    match = create_match(Terms(QUICK), ann := new_guest("Ann"), stranger := new_guest("Stranger"))
    run(time, match, [ann, stranger], {ann: 1})
    club = Match.objects.get(code=rematch(match.id, ann.id)).club
    play(stranger, 2)
    play(ann)
    assert list(week(as_player(ann), club)) == ["Ann"]
    assert [row.is_yours for row in as_player(ann).get("/daily/").context["daily"]["rows"]] == [True]
    for path in ("", "members/"):
        rows = as_player(ann).get(club.get_absolute_url() + path).context["rows"]
        assert [row.member.player for row in rows] == [ann]


def test_a_days_scores_and_points_are_hidden_from_whoever_can_still_play_it_in_any_zone(time, as_player):
    at(time, "UTC", 1, 10)
    club, ann, bob = new_club()
    play(ann, 1)
    at(time, SYDNEY, 2, 12)
    assert week(in_zone(as_player(bob), SYDNEY), club)["Ann"] == (0, NONE)
    assert "Played. You see the score once" in words_of(as_player(bob).get(club.get_absolute_url()))
    in_zone(as_player(bob), LOS_ANGELES).post("/daily/play/")
    at(time, "UTC", 2, 13)
    assert week(as_player(bob), club)["Ann"] == (0, NONE)
    stop(Match.objects.latest("id"), bob)
    assert week(as_player(bob), club)["Ann"] == (2, [34, *NONE[1:]])


def test_a_profile_keeps_a_daily_score_from_a_club_mate_who_can_still_play_it(time, as_player):
    _, ann, bob = new_club([account("Ann"), "Bob"])
    play(ann, 1)
    assert as_player(bob).get("/players/ann/figures.json").json()["hands"] == 0
    play(bob)
    assert as_player(bob).get("/players/ann/figures.json").json()["hands"] == 1


def test_the_figures_are_for_members_alone(as_player):
    club, _, _ = new_club()
    for client in (Client(), as_player(new_guest("Cy"))):
        assert client.get(f"{club.get_absolute_url()}standings.json").status_code == 404


def test_a_place_that_is_given_back_has_its_days(time, as_player):
    at(time, "UTC", 1, 13)
    club, ann, bob = new_club()
    play(ann)
    play(bob, 1)
    admission.admit(club.matches.get().id, ann.id, knocking(club, "Bob")[1], membership.find(club, bob.id).id)
    assert week(as_player(ann), club)["Bob"] == (2, [34, *NONE[1:]])


def test_the_result_lists_club_mates_by_name_with_replays_that_open(time, as_player):
    _, ann, bob = new_club()
    theirs = play(ann, 2)
    play(new_guest("Stranger"), 3)
    assert "daily" not in as_player(bob).get("/daily/").context
    page = as_player(bob).get(f"/m/{play(bob).code}/summary/")
    assert re.search(r"2nd among your friends .* Ann 33 left You 35 left", words_of(page))
    assert "Stranger" not in page.text
    assert f"/m/{theirs.code}/replay/" in page.text
    assert as_player(bob).get(f"/m/{theirs.code}/replay/").status_code == 200


def test_the_shared_text_leads_into_the_club_only_if_the_sender_chooses(time, client, as_player):
    club, ann, _ = new_club()
    daily = as_player(ann).get(f"/m/{play(ann, 1).code}/result/").context["daily"]
    assert daily["boast"].endswith("/daily/")
    (chosen,) = daily["invitations"]
    assert chosen["text"].endswith(f"{club.invitation_path}?daily")
    time.skip(24 * 3600)
    assert 'name="then" value="daily"' in client.get(f"{club.invitation_path}?daily").text
    answer = client.post(f"{club.invitation_path}join/", {"name": "Cy", "then": "daily"})
    assert answer.url == Match.objects.filter(kind="daily").latest("id").get_absolute_url()
    assert set(week(client, club)) == {"Ann", "Bob", "Cy"}
    assert as_player(ann).get(f"{club.invitation_path}?daily").url == "/daily/"


def test_yesterdays_page_and_result_lead_on_to_today(time, as_player):
    at(time, "UTC", 1, 13)
    match = play(ann := new_guest("Ann"))
    at(time, "UTC", 2, 9)
    assert "Play today’s deal" in words_of(Client().get("/daily/2027-02-01/"))
    assert '<a class="button primary" href="/daily/">' in as_player(ann).get(f"/m/{match.code}/result/").text


def test_one_who_is_still_playing_yesterdays_deal_is_shown_nobodys_score(time, as_player):
    at(time, "UTC", 1, 22)
    _, ann, bob = new_club([account("Ann"), "Bob"])
    play(ann, 7)
    attempt = play_the_daily(bob)
    at(time, "UTC", 2, 1)
    path = attempt.contest.day.get_absolute_url()
    assert "daily" not in as_player(bob).get(path).context
    stop(attempt, bob)
    assert as_player(bob).get(path).context["daily"]["players"] == 2
