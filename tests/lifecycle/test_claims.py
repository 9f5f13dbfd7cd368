"""A second browser ends as one player with all their games, and a mistake costs nothing for good."""

import pytest
from django.test import Client

from games.lifecycle import steps
from games.models import Claim, Knock, Player, Turn
from games.people.members import membership
from games.people.players.guests import new_guest
from games.play.clubs import admission, managing
from games.play.turns import playing
from tests.support.accounts import sign_up
from tests.support.clubs import founded, knocking, next_race, play_cards, race_again
from tests.support.forms import words_of
from tests.support.matches import account, finish_the_daily, stop
from tests.support.turns import begin_a_turn, new_club, standings, sweep, take_a_turn


def answer(client, said):
    claim = client.get("/").context["claim"]
    return client.post(f"/accounts/who/{claim.id}/", {"answer": said, "next": "/clubs/"})


def player_of(client):
    return client.get("/").wsgi_request.user


def second_browser(club, name):
    (client := Client()).post(f"{club.invitation_path}join/", {"name": name, "then": "turn"})
    return client


def give_the_place(club, of, by, to):
    newcomer, knock = knocking(club, to)
    admission.admit(next_race(club).id, by.id, knock, membership.find(club, of.id).id)
    return newcomer


def owner(club):
    return membership.members_of(club).get(is_owner=True).player


def test_a_namesake_is_in_at_once_and_both_browsers_become_one_player_when_both_say_yes(time, as_player):
    club, _, finn = founded(time, ["Ann", "Finn"], winner=1)
    first, second = as_player(finn), second_browser(club, "finn")
    assert "Are you the Finn who has played here before?" in words_of(second.get(club.link, follow=True))
    assert "Was that you?" not in words_of(first.get("/"))
    answer(second, "yes")
    assert "Was that you?" in words_of(first.get("/"))
    assert answer(first, "yes").url == "/clubs/"
    assert player_of(first) == player_of(second) == finn
    assert standings(second, club) == {"Finn": (1, 1), "Ann": (0, 1)}
    assert (Claim.objects.count(), Knock.objects.count()) == (0, 0)


def test_one_yes_opens_nothing_and_a_no_leaves_two_people(time, as_player):
    club, _, finn = founded(time, ["Ann", "Finn"])
    first, second = as_player(finn), second_browser(club, "Finn")
    claim = Claim.objects.get()
    for _ in range(2):
        second.post(f"/accounts/who/{claim.id}/", {"answer": "yes"})
    assert player_of(second) != finn
    answer(first, "no")
    second.post(f"/accounts/who/{claim.id}/", {"answer": "yes"})
    assert "says that you are not Finn" in words_of(second.get("/"))
    answer(second, "read")
    assert list(standings(second, club)) == ["Ann", "Finn", "Finn (2)"]
    assert (Claim.objects.count(), Knock.objects.count()) == (0, 0)


def test_nobody_else_can_answer(time, as_player):
    club, ann, _ = founded(time, ["Ann", "Finn"])
    answer(second_browser(club, "Finn"), "yes")
    as_player(ann).post(f"/accounts/who/{Claim.objects.get().id}/", {"answer": "yes"})
    assert Claim.objects.get().state == Claim.State.ASKED


def test_a_namesakes_wrong_yes_costs_the_real_player_nothing(time, as_player):
    club, ann, bob = new_club()
    played = take_a_turn(time, club, bob)
    answer(second := second_browser(club, "Ann"), "yes")
    take_a_turn(time, club, player_of(second), cards=1)
    assert Turn.objects.get().is_open
    answer(as_player(ann), "no")
    assert take_a_turn(time, club, ann, cards=2).contest == played.contest
    assert standings(as_player(ann), club) == {"Ann": (1, 1), "Bob": (0, 1), "Ann (2)": (0, 1)}


def test_one_who_is_taken_for_a_member_does_not_race_themselves(time):
    club, ann, finn = new_club(["Ann", "Finn"])
    played = take_a_turn(time, club, finn)
    second = give_the_place(club, of=finn, by=ann, to="Finn")
    assert playing.play(club, second).contest != played.contest
    take_a_turn(time, club, ann)
    assert Turn.objects.get(contest=played.contest).race.size == 2


def test_of_two_hands_that_a_friend_takes_for_one_persons_the_first_counts_and_both_are_kept(time, as_player):
    club, ann, finn, finny = new_club(["Ann", "Finn", "Finny"])
    take_a_turn(time, club, finn, cards=1)
    take_a_turn(time, club, finny, cards=5)
    admission.knock(club, finny, for_another_membership=True)
    admission.admit(next_race(club).id, ann.id, Knock.objects.get().id, membership.find(club, finn.id).id)
    take_a_turn(time, club, ann, cards=3)
    assert standings(as_player(ann), club) == {"Ann": (1, 1), "Finny": (0, 1)}
    answer(as_player(finn), "no")
    assert standings(as_player(ann), club) == {"Finny": (1, 1), "Ann": (0, 1), "Finn": (0, 1)}


def test_a_place_shows_no_score_of_a_turn_that_its_holder_could_play_after_giving_it_back(time, as_player):
    club, ann, bob, _ = new_club(["Ann", "Bob", "Cy"])
    played = take_a_turn(time, club, ann, cards=1)
    take_a_turn(time, club, bob, cards=2)
    client = as_player(xavier := give_the_place(club, of=ann, by=bob, to="Xavier"))
    assert client.get(f"{club.get_absolute_url()}standings.json").json()["open"] == [{"hands": []}]
    assert "so far" not in words_of(client.get(club.get_absolute_url())).lower()
    answer(client, "no")
    assert playing.play(club, xavier).contest == played.contest


def test_a_place_goes_back_when_its_holder_is_removed_and_can_be_given_again(time, as_player):
    club, bob, ann = founded(time, ["Bob", "Ann"], winner=1)
    xavier = give_the_place(club, of=ann, by=bob, to="Xavier")
    managing.remove(club, bob, membership.find(club, xavier.id).id)
    give_the_place(club, of=ann, by=bob, to="Annie")
    assert standings(as_player(bob), club) == {"Annie": (1, 1), "Bob": (0, 1)}


def test_a_namesake_of_an_account_is_told_to_sign_in(time):
    club, _, _ = founded(time, ["Ann", account("Finn")])
    assert "If that is you, sign in" in words_of(second_browser(club, "Finn").get("/"))


def test_the_owners_place_goes_whole_and_comes_back_whole_at_her_no(time, as_player):
    club, ann, bob = founded(time)
    impostor = give_the_place(club, of=ann, by=bob, to="Ann")
    assert owner(club) == impostor
    race_again(time, club, [impostor, bob], {bob: 1})
    managing.remove(club, impostor, membership.find(club, bob.id).id)
    lost = as_player(ann).get(club.get_absolute_url())
    assert "Was that you? A friend gave your place in a club to Ann" in words_of(lost)
    answer(as_player(ann), "no")
    assert owner(club) == ann
    assert standings(as_player(ann), club) == {"Ann": (1, 1), "Ann (2)": (0, 1)}
    assert "says that you are not Ann" in words_of(as_player(impostor).get("/"))


def test_a_place_that_was_joined_to_the_newcomers_own_is_parted_from_it_again(time, as_player):
    club, ann, bob, cy = founded(time, ["Ann", "Bob", "Cy"], winner=1)
    managing.leave(club, cy)
    admission.join_by_invitation(club, twin := new_guest("Bobby"))
    race_again(time, club, [ann, bob, twin], {bob: 1})
    before = standings(as_player(ann), club)
    admission.knock(club, twin, for_another_membership=True)
    admission.admit(next_race(club).id, ann.id, Knock.objects.get().id, membership.find(club, bob.id).id)
    assert "Bob" not in standings(as_player(ann), club)
    answer(as_player(twin), "no")
    assert standings(as_player(ann), club) == before


def test_the_former_browser_alone_cannot_become_whoever_was_given_its_place(time, as_player):
    club, ann, bob = founded(time)
    vera = give_the_place(club, of=bob, by=ann, to="Vera")
    answer(former := as_player(bob), "yes")
    assert (player_of(former), Player.objects.get(id=vera.id).is_active) == (bob, True)
    answer(holder := as_player(vera), "yes")
    assert player_of(former) == player_of(holder) == bob
    assert holder.get("/me/figures.json").json()["rivals"] == former.get("/me/figures.json").json()["rivals"]


def test_one_who_is_given_a_place_is_told_that_the_profiles_games_did_not_come(time, as_player):
    club, ann, bob = founded(time)
    answer(asking := second_browser(club, "Bob"), "yes")
    assert "your place back, but not the games on your profile." in words_of(asking.get("/"))
    answer(given := as_player(give_the_place(club, of=bob, by=ann, to="Rob")), "yes")
    assert "The games on your profile are still in your other browser." in words_of(given.get("/"))


@pytest.mark.parametrize("guest_is_first", [True, False])
def test_no_yes_opens_an_account_without_its_password(time, as_player, guest_is_first):
    club, ann, bob = founded(time)
    holder = as_player(robert := give_the_place(club, of=bob, by=ann, to=account("Robert")))
    former = as_player(bob)
    for client in (former, holder) if guest_is_first else (holder, former):
        answer(client, "yes")
    assert (player_of(holder), robert.seats.filter(finished_at__isnull=False).count()) == (robert, 1)
    assert "Your games are safe in the account Robert" in words_of(former.get("/"))


@pytest.mark.parametrize("step", [steps.delete, steps.block])
def test_a_place_goes_back_when_its_new_holder_is_deleted_or_blocked(time, as_player, step):
    club, ann, bob = founded(time)
    step(give_the_place(club, of=ann, by=bob, to="Eve"))
    assert (owner(club), standings(as_player(ann), club)["Ann"]) == (ann, (1, 1))


def test_a_former_guest_who_has_signed_up_can_still_take_the_place_back(time, as_player):
    club, ann, bob = founded(time)
    give_the_place(club, of=ann, by=bob, to="Eve")
    sign_up(client := as_player(ann), "Ann")
    answer(client, "no")
    assert owner(club) == ann


def test_a_hand_that_is_open_in_a_turn_never_moves_with_a_place(time, as_player):
    club, ann, bob = new_club()
    take_a_turn(time, club, bob, cards=1)
    begun = begin_a_turn(time, club, ann)
    play_cards(begun, ann, 1)
    xavier = give_the_place(club, of=ann, by=bob, to="Xavier")
    assert playing.play(club, xavier).contest != begun.contest
    answer(as_player(ann), "no")
    assert playing.play(club, ann) == begun
    play_cards(begun, ann, 2)
    stop(begun, ann)
    assert begun.seats.get(ghost=False).player == ann


def test_one_who_is_given_a_place_has_one_daily_score_and_one_seat_in_the_club(time, as_player):
    club, ann, eve = founded(time, ["Ann", "Eve"])
    finish_the_daily(ann)
    finish_the_daily(eve)
    admission.join_by_invitation(next_race(club).club, new_eve := new_guest("Eve"))
    admission.knock(club, new_eve, for_another_membership=True)
    admission.admit(next_race(club).id, ann.id, Knock.objects.get().id, membership.find(club, eve.id).id)
    finish_the_daily(new_eve, best=True)
    first = eve.entries.get().score
    assert new_eve.entries.get().score < first
    for client in (as_player(ann), as_player(new_eve)):
        week = client.get(f"{club.get_absolute_url()}standings.json").json()["week"]
        assert {row["name"]: max(filter(None, row["scores"])) for row in week} == {"Ann": first, "Eve": first}
        mates = client.get("/daily/").context["daily"]["rows"]
        assert {mate.who.name: mate.score for mate in mates} == {"Ann": first, "Eve": first}
    lobby = next_race(club)
    assert (lobby.size, {seat.player for seat in lobby.seats.all()}) == (2, {ann, new_eve})


def test_a_no_from_the_guest_is_never_taken_for_the_newcomers_yes(time, as_player):
    club, bob, sock = founded(time, ["Bob", "Sock"])
    vic = give_the_place(club, of=sock, by=bob, to="Vic")
    answer(as_player(sock), "no")
    admission.knock(club, vic, for_another_membership=True)
    admission.admit(next_race(club).id, bob.id, Knock.objects.get().id, membership.find(club, sock.id).id)
    answer(as_player(sock), "yes")
    assert Player.objects.get(id=vic.id).merged_into is None
    assert "Are you the Sock" in words_of(as_player(vic).get("/"))


@pytest.mark.parametrize("the_first_holder_answers_first", [True, False])
def test_a_place_that_was_passed_on_comes_back_for_good(time, as_player, the_first_holder_answers_first):
    club, ann, bob = founded(time)
    first = give_the_place(club, of=ann, by=bob, to="Eve")
    second = give_the_place(club, of=first, by=bob, to="Zed")
    passed_on = Claim.objects.get(guest=first, newcomer=second)
    steps_taken = [
        lambda: as_player(first).post(f"/accounts/who/{passed_on.id}/", {"answer": "no"}),
        lambda: answer(as_player(ann), "no"),
    ]
    for step in steps_taken if the_first_holder_answers_first else reversed(steps_taken):
        step()
    assert (owner(club), standings(as_player(ann), club)["Ann"]) == (ann, (1, 1))


def test_one_who_has_lost_two_browsers_can_be_joined_with_the_first(time, as_player):
    club, ann, bob = founded(time)
    third = as_player(give_the_place(club, of=give_the_place(club, of=ann, by=bob, to="Ann"), by=bob, to="Ann"))
    first = as_player(ann)
    for client in (third, third, first, first):
        answer(client, "yes")
    assert player_of(third) == player_of(first) == owner(club)


def test_a_turn_that_closed_while_the_place_was_away_goes_back_with_it(time, as_player):
    club, ann, bob = new_club()
    take_a_turn(time, club, ann, cards=3)
    give_the_place(club, of=ann, by=bob, to="Zed")
    take_a_turn(time, club, bob)
    answer(as_player(ann), "no")
    assert standings(as_player(ann), club) == {"Ann": (1, 1), "Bob": (0, 1), "Zed": (0, 0)}


def test_a_turn_does_not_wait_for_the_browser_that_one_who_has_played_it_has_lost(time):
    club, ann, finn = new_club(["Ann", "Finn"])
    take_a_turn(time, club, ann)
    take_a_turn(time, club, give_the_place(club, of=finn, by=ann, to="Finn"))
    assert Turn.objects.get().race.size == 2


def test_a_turn_whose_two_hands_were_one_persons_waits_its_thirty_days(time):
    club, _, finn, finny = new_club(["Ann", "Finn", "Finny"])
    for player in (finn, finny):
        take_a_turn(time, club, player)
    steps.merge(finny, finn)
    time.skip(3 * 86_400)
    sweep()
    assert Turn.objects.get().is_open
