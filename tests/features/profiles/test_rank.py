"""The rank: what counts in it, its medals, and the pages that show it."""

import pytest

from games.core.rules.rule import Rule
from games.core.solver.dealer import Quality
from games.core.solver.judge import Judgement, Slip
from games.lifecycle import steps
from games.lifecycle.naming import set_flag, sign_up
from games.matches import judging, moves
from games.matches.tables import read_table
from games.models import Hand, Rank
from games.people.players.guests import new_guest
from games.play.careers import ranks, skill
from tests.support import players
from tests.support.forms import words_of
from tests.support.matches import account, move, play_the_daily, racing, stop
from tests.support.turns import new_club, take_a_turn
from tests.support.visitor import PASSWORD

pytestmark = [pytest.mark.django_db, pytest.mark.both_databases]


def judge_as(lost):
    """Give every hand that waits these cards lost, as a whole hand."""
    while hands := judging.unjudged():
        judging.record(dict.fromkeys(hands, Judgement([Slip(0, "stranding", lost)], 1)))
    players.rank_every_player()


def lose(time, player, lost, hands=1, **terms):
    for _ in range(hands):
        match, _ = racing(time, [player], deal=None, **terms)
        stop(match, player)
        time.skip(60)
    judge_as(lost)
    return match


def progress(client, match):
    return words_of(client.get(f"/m/{match.code}/handicap/")).strip()


def names_under(page, name):
    return [(leader.nametag.name, leader.place) for leader in page.context[name]]


@pytest.mark.parametrize("way_out", ["hint", "undo", "restart", "stop", "walk away"])
def test_a_slip_stays_in_the_handicap_whatever_follows_it(time, as_player, way_out):
    match, ann = racing(time, [account("Ann")], deal=None, seconds=0)
    opening = read_table(match.id).seats[0].hand.position
    line = "d" * 8
    move(match, ann, line)
    if way_out == "hint":
        moves.take_help(match.id, ann.id, 1)
        move(match, ann, line + "dddd")
        moves.take_help(match.id, ann.id, 1)
    elif way_out == "undo":
        move(match, ann, line + "u" * 8)
    elif way_out == "restart":
        as_player(ann).post(f"/m/{match.code}/restart/")
    if way_out == "walk away":
        time.skip(2 * 86_400)
        as_player(ann).get(match.get_absolute_url())
    else:
        stop(match, ann)
    assert judging.unjudged() == {Hand.objects.get(seat__match=match).id: (opening, line)}
    players.judge_every_hand()
    hand = Hand.objects.get(seat__match=match)
    assert hand.lost > 1
    assert hand.share < 1


def test_a_card_lost_on_a_hard_deal_counts_for_less(time, as_player):
    lose(time, ann := account("Ann"), 5, hands=3, quality=Quality.WINNABLE)
    lose(time, bob := account("Bob"), 5, hands=3, rule=Rule.STANDARD, quality=Quality.FRIENDLY)
    found = [as_player(each).get("/me/figures.json").json() for each in (ann, bob)]
    assert [(each["handicap"], each["rank"]) for each in found] == [(4, "bronze"), (5, "bronze")]
    assert [each["habits"][0]["cards"] for each in found] == [4, 5]


def test_home_shows_the_rank_and_how_far_the_next_is(time, as_player):
    lose(time, ann := new_guest("Ann"), 2.6, hands=2)
    assert "to Gold" not in as_player(ann).get("/").text
    lose(time, ann, 2.6)
    assert "Silver 2.6 · 0.6 to Gold" in words_of(as_player(ann).get("/"))


def test_a_result_does_not_wait_for_the_judge_and_then_says_what_the_hand_did(time, as_player, client):
    own = as_player(ann := account("Ann"))
    assert progress(own, lose(time, ann, 3)) == "Your rank is 2 hands away"
    third = lose(time, ann, 3, hands=2)
    match, _ = racing(time, [ann], deal=None)
    stop(match, ann)
    assert f"/m/{match.code}/handicap/" in own.get(f"/m/{match.code}/summary/").text
    assert own.get(f"/m/{match.code}/handicap/").status_code == 202
    judge_as(1)
    assert progress(own, match) == "2.5 Handicap 3.0 → 2.5 0.5 to Gold"
    assert progress(own, third) == "3.0 Your first handicap: 3.0 1.0 to Gold"
    assert progress(client, match) == ""


def test_a_medal_takes_twenty_hands_and_is_then_kept(time, as_player):
    own = as_player(ann := account("Ann"))
    lose(time, ann, 3, hands=19)
    assert Rank.objects.get().medal == ""
    assert "The Silver medal is yours!" in progress(own, lose(time, ann, 3))
    assert "medal" not in progress(own, lose(time, ann, 25, hands=3))
    page = words_of(own.get("/players/ann/"))
    assert "On the way to Bronze" in page
    assert "Trophies Silver medal Bronze medal" in page


def test_no_medal_is_won_while_a_hand_among_the_twenty_waits_to_be_judged(time):
    lose(time, ann := account("Ann"), 0, hands=19)
    for _ in range(2):
        stop(*racing(time, [ann], deal=None))
        time.skip(60)
    judging.record({max(judging.unjudged()): Judgement([], 1)})
    players.rank_every_player()
    judge_as(30)
    assert Rank.objects.get().medal == "gold"


def test_a_guests_hands_and_medal_come_to_the_account(time):
    lose(time, guest := new_guest("Annie"), 1, hands=20)
    lose(time, ann := account("Ann"), 9, hands=10)
    steps.merge(guest, ann)
    players.rank_every_player()
    rank = Rank.objects.get()
    assert (rank.player, rank.figure, rank.medal) == (ann, 5, "gold")


def test_a_rank_that_is_marked_while_it_is_worked_out_stays_due(time, monkeypatch):
    lose(time, ann := account("Ann"), 1, hands=3)
    Rank.objects.update(due_at=0)
    monkeypatch.setattr(ranks, "_award_medals", lambda *_: Rank.objects.update(due_at=1))
    ranks.refresh(ann.id)
    assert ranks.due() == [ann.id]


def test_an_empty_sites_leaderboard_has_the_bots(client):
    assert names_under(client.get("/players/"), "accounts") == [("Pro", None), ("Regular", None), ("Rookie", None)]


def test_the_leaderboard_is_by_handicap_among_friends_and_among_accounts(time, as_player, client):
    _, ann, gran = new_club([account("Ann"), "Gran"])
    lose(time, ann, 4, hands=20)
    lose(time, gran, 3, hands=20)
    lose(time, account("Lucky"), 0, hands=3)
    lose(time, stranger := new_guest("Stranger"), 1, hands=3)
    page, regular, rookie = as_player(ann).get("/players/"), ("Regular", None), ("Rookie", None)
    assert names_under(page, "friends")[1:] == [regular, ("Gran", 1), ("Ann", 2), rookie]
    assert names_under(page, "accounts")[1:] == [("Lucky", None), regular, ("Ann", 1), rookie]
    assert "Gran" not in client.get("/players/").text
    assert ("Stranger", None) in names_under(as_player(stranger).get("/players/"), "accounts")

    sign_up(gran, "Gran", PASSWORD)
    players.rank_every_player()
    assert ("Gran", 1) in names_under(client.get("/players/"), "accounts")


def test_a_flagged_name_is_on_its_friends_list_alone_and_a_blocked_player_on_none(time, as_player, client):
    _, ann, bob = new_club([account("Ann"), account("Bobbin")])
    lose(time, bob, 3, hands=3)
    set_flag(bob, is_flagged=True)
    assert "Bobbin" not in client.get("/players/").text
    assert as_player(ann).get("/players/").text.count(">Bobbin<") == 1
    steps.block(bob)
    assert "Bobbin" not in as_player(ann).get("/players/").text


def test_others_see_turns_at_once_a_daily_deal_later_and_a_private_game_never(time):
    club, ann, bob = new_club([account("Ann"), account("Bob")])
    for _ in range(3):
        for player in (ann, bob):
            take_a_turn(time, club, player)
    judge_as(2)
    lose(time, ann, 22, private=True)
    stop(play_the_daily(ann), ann)
    judge_as(6)
    assert Rank.objects.values_list("figure", "public_figure").get(player=ann) == (6.8, 2)
    time.skip(3 * 86_400)
    players.rank_every_player()
    assert Rank.objects.values_list("public_figure", "due_at").get(player=ann) == (3, None)


def test_deals_that_are_dropped_unplayed_push_no_hand_out_of_the_handicap(time, monkeypatch):
    monkeypatch.setattr(skill, "MAX_HANDS_READ", 5)
    lose(time, ann := account("Ann"), 1.0, hands=3)
    for _ in range(5):
        stop(racing(time, [ann], deal=None)[0], ann)
        time.skip(60)
    players.judge_every_hand()
    assert Rank.objects.get().handicap == (1.0, 3)


def test_a_hand_that_was_judged_during_a_block_is_in_the_rank_afterwards(time):
    lose(time, ann := account("Ann"), 1.0, hands=3)
    stop(racing(time, [ann], deal=None)[0], ann)
    steps.block(ann)
    judge_as(9.0)
    steps.unblock(ann)
    players.rank_every_player()
    assert Rank.objects.get().handicap == (3.0, 4)


def test_a_player_has_one_handicap_on_their_own_leaderboard_and_others_see_the_public_one(time, as_player, client):
    lose(time, ann := account("Ann"), 3, hands=3)
    lose(time, ann, 7, private=True)

    def figure_on(page):
        return next(each.handicap.figure for each in page.context["accounts"] if each.nametag.name == "Ann")

    assert (figure_on(as_player(ann).get("/players/")), figure_on(client.get("/players/"))) == (4.0, 3.0)


def test_a_hand_that_ends_before_any_choice_says_that_it_changed_nothing(time, as_player):
    lose(time, ann := account("Ann"), 3, hands=3)
    match, _ = racing(time, [ann], deal=None)
    stop(match, ann)
    players.judge_every_hand()
    assert progress(as_player(ann), match) == "Too short to change your handicap"


def test_a_bot_that_has_not_played_has_its_handicap_on_its_profile(client):
    client.get("/players/")
    assert "stands on the leaderboard at 6.0" in words_of(client.get("/players/rookie/"))


def test_a_newcomer_is_shown_what_a_profile_will_hold(client, as_player):
    assert 'href="/you/"' in client.get("/").text
    assert "Your first hand is waiting" in client.get("/you/").text
    assert as_player(new_guest("Ann")).get("/you/").url == "/me/"
