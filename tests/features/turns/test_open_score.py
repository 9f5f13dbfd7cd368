"""An open turn has a score for those who have played it, and for nobody else."""

import html
import re

from games.matches.tables import read_table
from games.models import Turn
from games.play.turns import playing
from tests.support.clubs import play_cards
from tests.support.forms import words_of
from tests.support.matches import stop
from tests.support.turns import begin_a_turn, new_club, standings, sweep, take_a_turn

DAY = 24 * 3600
THREE = ["Ann", "Bob", "Cy"]


def open_in(client, club):
    turns = client.get(f"{club.get_absolute_url()}standings.json").json()["open"]
    return [[(hand["name"], hand["score"]) for hand in turn["hands"]] for turn in turns]


def result_of(client, attempt):
    return client.get(f"/m/{attempt.code}/result/", follow=True)


def test_the_figures_have_each_open_turn_with_its_hands_only_for_one_who_has_played_it(time, as_player):
    club, ann, bob, cy = new_club(THREE)
    for player, cards in ((ann, 1), (ann, 2), (bob, 3)):
        take_a_turn(time, club, player, cards)
    assert open_in(as_player(ann), club) == [[("Bob", 32), ("Ann", 34)], [("Ann", 33)]]
    assert open_in(as_player(bob), club) == [[("Bob", 32), ("Ann", 34)], []]
    begin_a_turn(time, club, cy)
    assert open_in(as_player(cy), club) == [[], []]
    assert standings(as_player(ann), club) == dict.fromkeys(THREE, (0, 0))


def test_the_first_player_sees_the_seconds_hand_and_who_leads(time, as_player):
    club, ann, bob, _ = new_club(THREE)
    first = take_a_turn(time, club, ann, cards=1)
    assert "34 cards left" in words_of(result_of(as_player(ann), first))
    second = take_a_turn(time, club, bob, cards=3)
    for page in (result_of(as_player(ann), first), as_player(ann).get(f"/m/{first.code}/turns/")):
        assert "Bob leads so far" in words_of(page)
        assert re.search(r"1st \W*Bob.* 32 Replay 2nd \W*Ann.* 34 Replay", words_of(page))
        assert f"/m/{second.code}/replay/" in page.text
    assert as_player(ann).get(f"/m/{second.code}/replay/").status_code == 200


def test_the_tally_and_the_tables_count_an_open_turn_and_say_so(time, as_player):
    club, ann, bob, _ = new_club(THREE)
    for player, cards in ((ann, 1), (bob, 3)):
        take_a_turn(time, club, player, cards)
    home = as_player(ann).get("/")
    assert "Bob leads so far Play So far: You 0 Bob 1 Cy 0" in words_of(home)
    assert f'formaction="/m/{club.code}/turn/"' in home.text
    page = as_player(ann).get(club.get_absolute_url())
    rows = [(each.row.member.nametag.name, each.wins, each.month_wins, each.races) for each in page.context["leaders"]]
    assert rows[:2] == [("Bob", 1, 1, 1), ("Ann", 0, 0, 1)]
    assert "1–0 against you" in words_of(page)
    assert "Standings so far You 0 Bob 1 Cy 0" in words_of(as_player(ann).get("/clubs/"))
    assert "This counts 1 deal that is still open." in words_of(page)
    assert "Each race will be here" not in words_of(page)


def test_the_lobby_has_one_tally_which_counts_the_open_turn_for_those_who_have_played_it(time, as_player):
    club, ann, bob, cy = new_club(THREE)
    for player, cards in ((ann, 1), (bob, 3)):
        take_a_turn(time, club, player, cards)
    for path in (club.link, f"{club.link}turns/"):
        lobby = as_player(ann).get(path)
        assert 'data-wins="{"0":0,"1":1,"2":0}"' in html.unescape(lobby.text)
        assert "This counts 1 deal that is still open." in words_of(lobby)
        assert "Wins:" not in words_of(lobby)
        assert "data-wins" not in as_player(cy).get(path).text


def test_one_who_has_yet_to_play_is_shown_the_same_whoever_leads(time, as_player):
    def shown(anns_cards, bobs_cards):
        club, ann, bob, cy = new_club(THREE)
        take_a_turn(time, club, ann, anns_cards)
        take_a_turn(time, club, bob, bobs_cards)
        attempt = playing.play(club, cy)
        seats = [seat.name for seat in read_table(attempt.id).seats]
        page = as_player(cy).get(club.get_absolute_url()).context
        tables = [(each.wins, each.month_wins, each.races, each.yours_against) for each in page["standings"]]
        lobby = words_of(as_player(cy).get(f"/m/{attempt.code}/"))
        return seats, tables, page["open_races"], page["turns"].score, lobby

    ahead, behind = shown(3, 1), shown(1, 3)
    assert ahead == behind
    assert ahead[0] == ["Cy", "Ann", "Bob"]


def test_the_score_so_far_is_the_result_that_the_turn_closes_with(time, as_player):
    club, ann, bob, cy = new_club(THREE, head_start=True)
    for player, cards in ((ann, 3), (bob, 1), (cy, 1)):
        take_a_turn(time, club, player, cards)
    attempt = take_a_turn(time, club, bob, cards=2)
    take_a_turn(time, club, ann, cards=2)
    assert "You lead so far" in words_of(result_of(as_player(bob), attempt))
    time.skip(2 * DAY)
    sweep()
    assert "You win by 1" in words_of(result_of(as_player(bob), attempt))


def test_a_turn_waits_once_for_a_member_who_does_not_play_and_again_when_they_have(time, as_player):
    club, ann, bob, cy = new_club(THREE)
    for _ in range(2):
        take_a_turn(time, club, ann, cards=1)
        take_a_turn(time, club, bob)
        time.skip(DAY)
    sweep()
    assert standings(as_player(ann), club)["Ann"] == (2, 2)

    take_a_turn(time, club, ann, cards=1)
    take_a_turn(time, club, bob)
    assert standings(as_player(ann), club)["Ann"] == (3, 3)

    for player in (ann, cy, bob, ann, bob):
        take_a_turn(time, club, player)
    assert standings(as_player(ann), club)["Cy"] == (0, 1)
    assert Turn.objects.latest("id").is_open


def test_a_turn_can_be_put_down_for_a_day_and_its_time_settles_a_tie(time, as_player):
    club, ann, bob = new_club(seconds=60)
    put_down = begin_a_turn(time, club, ann)
    take_a_turn(time, club, bob, cards=2)
    time.skip(DAY - 60)
    assert read_table(put_down.id).hole.ends_at is None
    assert playing.play(club, ann) == put_down
    play_cards(put_down, ann, 2)
    stop(put_down, ann)
    page = words_of(result_of(as_player(ann), put_down))
    assert "Bob wins the tie" in page
    assert "23:59:01" in page


def test_an_unseen_result_of_another_deal_says_which(time, as_player):
    club, ann, bob = new_club()
    first = take_a_turn(time, club, ann)
    take_a_turn(time, club, bob)
    assert "The result is in See who won" in words_of(as_player(ann).get(f"/m/{first.code}/turns/"))
    time.skip(DAY)
    page = words_of(result_of(as_player(ann), take_a_turn(time, club, ann)))
    assert "Another deal’s result is in See who won the deal of 15 Jan 2027 at 08:00." in page
    assert "See the other result" in page
    assert "The deal of 15 Jan 2027 at 08:00." in words_of(result_of(as_player(ann), first))
