"""When a turn closes, and what it counts for."""

import pytest

from games.core.protocol.refusals import Refused
from games.lifecycle import steps, tidying
from games.matches import lobby
from games.matches.changes import catch_up
from games.matches.finding import latest_in
from games.matches.tables import read_table
from games.models import Match, Turn
from games.people.members import membership
from games.people.players.guests import new_guest
from games.play.clubs import admission, managing
from games.play.turns import playing
from tests.support.addresses import download
from tests.support.clubs import by_name, play_cards, run
from tests.support.matches import account, begin, stop
from tests.support.turns import begin_a_turn, new_club, standings, sweep, take_a_turn

DAY = 24 * 3600


def places_in(turn):
    turn.refresh_from_db()
    return {seat.nametag.name: seat.place for seat in turn.race.seats.all()}


def test_a_turn_closes_as_one_race_when_every_member_has_played(time, as_player):
    club, ann, bob = new_club([account("Ann"), "Bob"])
    take_a_turn(time, club, ann, cards=3)
    assert standings(as_player(bob), club) == {"Ann": (0, 0), "Bob": (0, 0)}
    assert as_player(ann).get("/me/figures.json").json()["hands"] == 0
    take_a_turn(time, club, bob, cards=2)
    assert standings(as_player(bob), club) == {"Ann": (1, 1), "Bob": (0, 1)}
    figures = as_player(ann).get("/me/figures.json").json()
    assert [figures[name] for name in ("hands", "races", "wins", "mean_score")] == [1, 1, 1, 32]
    _, bobs = as_player(ann).get(club.get_absolute_url()).context["standings"]
    assert (bobs.yours_against.ahead, bobs.yours_against.behind) == (1, 0)


def test_a_turn_is_never_listed_and_never_rated(time, client):
    club, ann, bob = new_club([account("Ann"), account("Bob")], rated=True)
    for player in (ann, bob):
        take_a_turn(time, club, player, cards=1)
    race = Turn.objects.get().race
    assert (race.rated, race.seats.filter(rating__isnull=False).count()) == (False, 0)
    assert [path for path in ("/watch/", "/tv/", "/players/ann/") if race.code in client.get(path).text] == []
    assert not membership.has_been_listed(club)


def test_a_turn_waits_for_a_friend_who_has_yet_to_join(time):
    club, ann = new_club(["Ann"])
    take_a_turn(time, club, ann, cards=1)
    time.skip(29 * DAY)
    sweep()
    while tidying.tidy():
        pass
    admission.join_by_invitation(club, bob := new_guest("Bob"))
    match = take_a_turn(time, club, bob, cards=2)
    assert by_name(match, "ghost") == {"Bob": False, "Ann": True}
    assert places_in(Turn.objects.get()) == {"Bob": 1, "Ann": 2}


def test_a_turn_with_one_hand_lapses_after_thirty_days_and_counts_for_nobody(time, as_player):
    club, ann, bob = new_club()
    first = take_a_turn(time, club, ann, cards=1)
    time.skip(30 * DAY)
    assert standings(as_player(ann), club) == {"Ann": (0, 0), "Bob": (0, 0)}
    assert as_player(ann).get("/me/figures.json").json()["hands"] == 0
    assert playing.play(club, bob).contest != first.contest


def test_a_turn_closes_two_days_after_its_second_hand(time):
    club, ann, bob, cy, _ = new_club(["Ann", "Bob", "Cy", "Di"])
    take_a_turn(time, club, ann, cards=1)
    time.skip(10 * DAY)
    take_a_turn(time, club, bob, cards=2)
    time.skip(2 * DAY - 60)
    take_a_turn(time, club, cy, cards=3)
    assert Turn.objects.get().is_open
    time.skip(60)
    sweep()
    assert places_in(Turn.objects.get()) == {"Cy": 1, "Bob": 2, "Ann": 3}


@pytest.mark.parametrize("seconds", [600, 0])
def test_a_hand_that_was_begun_and_left_counts_as_it_stands_after_a_day(time, seconds):
    club, ann, bob = new_club(seconds=seconds)
    take_a_turn(time, club, ann, cards=2)
    left = begin_a_turn(time, club, bob)
    play_cards(left, bob, 1)
    assert playing.play(club, bob) == left
    time.skip(DAY)
    catch_up(left.id)
    sweep()
    assert {seat.nametag.name: seat.total for seat in Turn.objects.get().race.seats.all()} == {"Ann": 33, "Bob": 34}


def test_a_hand_that_is_being_played_at_the_deadline_is_played_out_and_an_unbegun_one_is_dropped(time):
    club, ann, bob, cy, di = new_club(["Ann", "Bob", "Cy", "Di"])
    for player in (ann, bob):
        take_a_turn(time, club, player)
    time.skip(2 * DAY - 60)
    late, unbegun = begin_a_turn(time, club, cy), playing.play(club, di)
    time.skip(120)
    sweep()
    play_cards(late, cy, 1)
    stop(late, cy)
    sweep()
    assert places_in(Turn.objects.get()) == {"Cy": 1, "Ann": 2, "Bob": 2}
    assert not Match.objects.filter(id=unbegun.id).exists()


def remove(club, ann, cy):
    managing.remove(club, ann, membership.find(club, cy.id).id)


@pytest.mark.parametrize(
    "goes",
    [
        remove,
        lambda club, ann, cy: managing.leave(club, cy),
        lambda club, ann, cy: steps.block(cy),
        lambda club, ann, cy: steps.delete(cy),
        lambda club, ann, cy: steps.merge(cy, ann),
        lambda club, ann, cy: lobby.leave(latest_in(club).id, ann.id, 2),
    ],
)
def test_a_turn_closes_when_the_last_whom_it_waited_for_goes(time, goes):
    club, ann, bob, cy = new_club(["Ann", "Bob", "Cy"])
    for player in (ann, bob):
        take_a_turn(time, club, player)
    goes(club, ann, cy)
    sweep()
    assert not Turn.objects.get().is_open


def test_leaving_sheds_no_hand(time):
    club, ann, bob, cy = new_club(["Ann", "Bob", "Cy"])
    take_a_turn(time, club, cy)
    managing.leave(club, cy)
    for player in (ann, bob):
        take_a_turn(time, club, player, cards=1)
    assert places_in(Turn.objects.get()) == {"Ann": 1, "Bob": 1, "Cy": 3}


def test_one_person_can_be_three_ahead_and_a_friend_plays_the_oldest_first(time):
    club, ann, bob = new_club()
    own = [take_a_turn(time, club, ann).contest for _ in range(3)]
    with pytest.raises(Refused, match="3 deals ahead"):
        playing.play(club, ann)
    assert take_a_turn(time, club, bob).contest == own[0]
    assert take_a_turn(time, club, ann).contest not in own


def test_a_member_who_never_plays_holds_nobody_else_up(time):
    club, ann, bob, _ = new_club(["Ann", "Bob", "Cy"])
    for _ in range(5):
        assert take_a_turn(time, club, ann).contest == take_a_turn(time, club, bob).contest
    assert Turn.objects.count() == 5


def test_a_club_has_a_limit_of_open_turns(time, monkeypatch):
    monkeypatch.setattr(playing, "MAX_OPEN_TURNS", 2)
    club, ann, _ = new_club()
    for _ in range(2):
        take_a_turn(time, club, ann)
    with pytest.raises(Refused, match="2 deals are open"):
        playing.play(club, ann)


def test_a_turn_that_closes_refreshes_the_open_lobby_and_moves_the_head_start(time):
    club, ann, bob = new_club(head_start=True)
    take_a_turn(time, club, ann, cards=3)
    take_a_turn(time, club, bob, cards=1)
    lobby_now = latest_in(club)
    assert by_name(lobby_now, "wins") == {"Ann": 1, "Bob": 0}
    assert by_name(lobby_now, "head_start") == {"Ann": 0, "Bob": 1}
    take_a_turn(time, club, ann, cards=2)
    time.skip(1)
    assert by_name(take_a_turn(time, club, bob, cards=2), "head_start") == {"Bob": 1, "Ann": 0}
    assert places_in(Turn.objects.latest("id")) == {"Bob": 1, "Ann": 2}


def test_a_live_race_whose_lobby_is_older_than_a_closed_turn_still_counts_and_after_it(time, as_player):
    club, ann, bob = new_club()
    take_a_turn(time, club, ann, cards=1)
    take_a_turn(time, club, bob)
    assert standings(as_player(ann), club) == {"Ann": (1, 1), "Bob": (0, 1)}
    run(time, latest_in(club), [ann, bob], {bob: 1})
    assert standings(as_player(ann), club) == {"Ann": (1, 2), "Bob": (1, 2)}
    rows = as_player(ann).get(club.get_absolute_url()).context["rows"]
    assert [row.totals.streak for row in rows] == [0, 1]


def test_a_turn_that_closes_in_mid_race_leaves_that_race_alone(time):
    club, ann, bob = new_club(head_start=True)
    take_a_turn(time, club, ann, cards=1)
    attempt = begin_a_turn(time, club, bob)
    begin(time, live := latest_in(club), [ann, bob])
    stop(attempt, bob)
    sweep()
    assert by_name(live, "head_start") == {"Ann": 0, "Bob": 0}


def test_in_a_large_club_each_races_the_best_seven_and_every_page_shows_eight_at_most(time, as_player):
    club, *players = new_club([f"Player {number}" for number in range(11)])
    for cards, player in enumerate(players[:-1], start=1):
        take_a_turn(time, club, player, cards)
    last = take_a_turn(time, club, players[-1])
    assert [seat.name for seat in read_table(last.id).seats if seat.ghost] == [f"Player {n}" for n in range(3, 10)]
    race, client = Turn.objects.get().race, as_player(players[-1])
    summary = client.get(f"/m/{last.code}/result/", follow=True).context["summary"]
    assert [row.racer.place for row in summary.rows] == list(range(1, 12))
    hands = client.get(f"/m/{race.code}/replay/").context["replay"]["hands"]
    assert [(hand["seat"], hand["yours"]) for hand in hands] == [(seat, seat == 7) for seat in range(8)]
    assert client.get(f"/m/{race.code}/review/").context["hand"].racer.place == 11


def test_the_download_has_each_hand_of_a_turn_once(time, as_player):
    club, ann, bob = new_club()
    for player in (ann, bob, ann):
        take_a_turn(time, club, player, cards=1)
    closed, still_open = download(as_player(ann))["matches"]
    assert [(each["kind"], len(each["seats"])) for each in (closed, still_open)] == [("by_turns", 2), ("turn", 1)]
    assert [each["holes"][0]["deal"] is None for each in (closed, still_open)] == [False, True]


def test_a_deleted_players_hand_stays_in_the_turn_without_their_name(time):
    club, ann, bob, cy = new_club(["Ann", "Bob", "Cy"])
    take_a_turn(time, club, cy, cards=2)
    waiting = playing.play(club, bob)
    steps.delete(cy)
    assert take_a_turn(time, club, bob) == waiting
    take_a_turn(time, club, ann, cards=1)
    assert places_in(Turn.objects.get()) == {"Deleted player": 1, "Ann": 2, "Bob": 3}


def test_a_guests_hand_comes_along_at_a_sign_in_and_cannot_be_shed_by_it(time):
    club, ann, guest, bob = new_club([account("Ann"), "Phone", "Bob"])
    take_a_turn(time, club, guest, cards=1)
    playing.play(club, ann)
    steps.merge(guest, ann)
    take_a_turn(time, club, bob, cards=2)
    assert places_in(Turn.objects.get()) == {"Bob": 1, "Ann": 2}


def test_of_two_hands_of_one_person_in_an_open_turn_the_accounts_counts(time):
    club, ann, guest, bob = new_club([account("Ann"), "Phone", "Bob"])
    take_a_turn(time, club, ann, cards=1)
    take_a_turn(time, club, guest, cards=3)
    assert steps.merge(guest, ann).second_attempts == 1
    take_a_turn(time, club, bob, cards=2)
    assert places_in(Turn.objects.get()) == {"Bob": 1, "Ann": 2}


def test_one_who_is_removed_before_their_cards_are_dealt_has_no_attempt_left(time):
    club, ann, bob, _ = new_club(["Ann", "Bob", "Cy"])
    take_a_turn(time, club, ann)
    attempt = playing.play(club, bob)
    managing.remove(club, ann, membership.find(club, bob.id).id)
    sweep()
    assert not Match.objects.filter(id=attempt.id).exists()
