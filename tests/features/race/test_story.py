"""What a result leads with."""

import re

import pytest
from django.test import Client

from games.matches.changes import catch_up
from games.models import Match
from games.people.players.guests import new_guest
from tests.support.clubs import founded, play_cards, race_again
from tests.support.deals import CLEAR, RUN
from tests.support.forms import words_of
from tests.support.matches import account, begin, move, racing, stop, work_for_bots

pytestmark = pytest.mark.django_db


def result_for(client, match):
    return client.get(f"/m/{match.code}/result/").text


def words_for(client, match):
    return words_of(client.get(f"/m/{match.code}/result/"))


def ann_overtakes_bob(time, *others):
    match, ann, bob, *rest = racing(time, ["Ann", "Bob", *others])
    move(match, bob, RUN)
    move(match, ann, CLEAR)
    stop(match, bob, *rest)
    return match, ann, bob


def test_the_result_marks_the_run_that_decided_it(time, client, as_player):
    match, ann, _ = ann_overtakes_bob(time)
    assert "Ann’s run of 13 won it." in words_for(client, match)
    page = as_player(ann).get(f"/m/{match.code}/result/")
    assert "Your run of 13 won it." in words_of(page)
    chart = page.context["chart"]
    before, after = (point.split(",") for point in chart.traces[0].points.split()[4:6])
    assert (float(before[0]), float(after[0])) == pytest.approx((chart.band.x, sum(chart.band)), abs=0.2)
    assert float(after[1]) < float(before[1]) - 25


def test_only_the_winner_is_celebrated(time, client, as_player):
    match, ann, bob = ann_overtakes_bob(time)
    shown = ["verdict won" in result_for(each, match) for each in (as_player(ann), as_player(bob), client)]
    assert shown == [True, False, False]


def test_the_cards_that_were_left_stay_in_sight_and_a_clear_is_a_fan_of_its_last_cards(time, as_player):
    match, ann, bob = ann_overtakes_bob(time)
    assert f'data-line="{RUN}"' in result_for(as_player(bob), match)
    fan = re.findall(r"#rank-(.).*?#suit-(.)", result_for(as_player(ann), match).partition('class="remains')[2])[:5]
    assert ["".join(card) for card in fan] == ["5C", "KC", "3D", "2H", "AD"]


def test_a_result_previews_with_its_verdict(time, client):
    match, ann, bob = racing(time, ['Ann "<b>', "Bob"])
    move(match, ann, RUN)
    stop(match, ann, bob)
    assert '<meta property="og:title" content="Ann &quot;&lt;b&gt; wins by 8">' in result_for(client, match)


def test_a_personal_best_is_told_to_its_player_when_it_is_set(time, as_player):
    club, ann, bob = founded(time)
    races = [race_again(time, club, [ann, bob], {ann: cards}) for cards in (1, 3, 2)]
    assert ["best score yet: 32" in result_for(as_player(ann), race) for race in races] == [False, True, False]
    assert "best score yet" not in result_for(as_player(bob), races[1])


def test_the_best_line_is_one_tap_from_the_review(time, client):
    match, *_ = ann_overtakes_bob(time)
    assert f'href="/m/{match.code}/replay/?hole=1&amp;best"' in client.get(f"/m/{match.code}/review/").text


def test_a_replay_has_the_turning_points(time, client):
    match, *_ = ann_overtakes_bob(time)
    turns = client.get(f"/m/{match.code}/replay/").context["replay"]["turning_points"]
    assert {"Before the first draw: Bob takes the lead.", "Draw 4: Ann goes ahead for good."} <= {
        turn["words"] for turn in turns
    }


def test_a_clear_is_celebrated_though_it_lost(time, as_player):
    match, ann, bob = racing(time, head_start=True)
    match.seats.filter(player=bob).update(head_start=35)
    move(match, ann, CLEAR)
    move(match, bob, RUN)
    stop(match, bob)
    assert "Bob wins by 4 You cleared every card!" in words_for(as_player(ann), match)


def test_a_milestone_is_told_once_and_only_to_whoever_reached_it(time, as_player):
    club, ann, bob = founded(time, winner=1)
    first = race_again(time, club, [ann, bob], {ann: 2})
    assert ["Win a race" in result_for(as_player(each), first) for each in (ann, bob)] == [True, False]
    assert "Win a race" not in result_for(as_player(ann), race_again(time, club, [ann, bob], {ann: 2}))


def test_the_shared_text_has_the_shape_of_the_runs_and_no_card(time, as_player):
    match, ann, bob = racing(time)
    move(match, ann, RUN + "ddd")
    stop(match, ann, bob)
    text = as_player(ann).get(f"/m/{match.code}/result/").context["share_text"]
    assert text.splitlines()[:2] == ["Golf: 27 left", "🟩"]


def test_a_round_is_shared_as_its_total(time, as_player):
    match, ann, bob = racing(time, holes=3)
    move(match, ann, RUN)
    for hole in (1, 2, 3):
        stop(match, ann, bob, hole=hole)
        time.skip(30)
        catch_up(match.id)
        time.skip(5)
    text = as_player(ann).get(f"/m/{match.code}/result/").context["share_text"]
    assert text.startswith("Golf: 97 in 3 hands\n🟩\n")


@pytest.mark.parametrize("rivals", [{"alone": "on"}, {"bot": "rookie"}])
def test_sharing_a_hand_played_alone_or_against_a_bot_lets_the_friend_race_it(time, as_player, client, rivals):
    anns = as_player(ann := new_guest("Ann"))
    match = Match.objects.get(code=anns.post("/m/", rivals).url.split("/")[2])
    work_for_bots()
    begin(time, match, [ann])
    play_cards(match, ann, 3)
    stop(match, ann)
    assert '<button form="challenge">Share</button>' in result_for(anns, match)
    sent = anns.post(f"/m/{match.code}/challenge/", {"hole": 1}, follow=True)
    headline, *_, link = sent.context["share_text"].splitlines()
    assert headline == "Golf: 32 left"
    offer = client.get(link)
    assert "Race this hand" in words_of(offer)
    assert "data-line" not in offer.text
    assert client.post(f"{link}accept/", {"name": "Bob"}).status_code == 302


def test_every_place_is_in_sight_with_the_times_that_settled_a_tie(time, as_player):
    match, *players = racing(time, ["Ann", "Bob", "Cy", "Di", "Ed"])
    for cards, player in zip((4, 2, 2, 1), players, strict=False):
        time.skip(10)
        move(match, player, RUN[:cards])
    stop(match, *players)
    page = as_player(players[4]).get(f"/m/{match.code}/result/")
    assert "1st Ann 31 2nd Bob 33 in 0:20.0 3rd Cy 33 in 0:30.0 4th Di 34 5th You 35" in words_of(page)
    assert "<details" not in page.text.partition('id="result"')[2].partition("<dialog")[0]


def test_a_rated_race_shows_what_it_did_to_each_rating(time, as_player):
    match, ann, bob = racing(time, [account("Ann"), account("Bob")], rated=True, deal=None)
    play_cards(match, ann, 2)
    stop(match, ann, bob)
    won, lost = match.seats.order_by("place")
    words = words_for(as_player(ann), match)
    assert f"Rating {won.rating} +{won.rating_change} Bob" in words
    assert f"Rating {lost.rating} −{-lost.rating_change}" in words


def test_a_guest_with_a_made_up_name_is_asked_for_their_own_before_a_friend_sees_it(client, time):
    match = Match.objects.get(code=client.post("/m/", {"alone": "on", "deal": 19}).url.split("/")[2])
    stop(match, match.seats.get().player)
    share = {"hole": 1, "ask_name": "on"}
    assert "Your name" in client.post(f"/m/{match.code}/challenge/", share).text
    sent = client.post(f"/m/{match.code}/challenge/", share | {"name": "Mia"})
    assert "Mia says: beat this" in words_of(Client().get(sent.url))
