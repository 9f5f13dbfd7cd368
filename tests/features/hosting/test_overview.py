"""The host's page of charts."""

import pytest
from django.test import Client

from games.core.rules.rule import Rule
from games.core.solver.bots import Level
from games.features.practice.services import restart, start_at, undo_the_end
from games.infrastructure.jobs import QUEUES
from games.infrastructure.outbox import mail
from games.lifecycle import steps
from games.live.usage import usage
from games.matches import bots, presence
from games.matches.changes import catch_up
from games.models import DailyCounts, Hand, Mail, Player
from games.people.players.guests import new_guest
from games.play.clubs import admission, managing
from tests.support.clubs import founded
from tests.support.deals import CLEAR, DEAL, STUCK
from tests.support.held import Held
from tests.support.matches import account, begin, move, racing, seated, stop, work_for_bots
from tests.support.turns import new_club, take_a_turn

pytestmark = [pytest.mark.django_db, pytest.mark.both_databases]

FRIENDS = "Friends who joined and played"


def figures(as_player):
    host = Player.objects.filter(is_staff=True).first() or Player.objects.create_superuser("Host")
    page = as_player(host).get("/admin/overview/")
    return page, {label: [each.figure for each in chart.readings] for label, chart in page.context["panels"]}


def today(as_player):
    """Return today's players, hands, and friends who joined and played."""
    _, charts = figures(as_player)
    return tuple(charts[name][-1] for name in ("Players", "Hands", FRIENDS))


def race(time, players):
    match, *_ = racing(time, players)
    for player in players:
        stop(match, player)


def test_it_counts_who_played_each_day_and_who_came_back(time, as_player):
    ann, bob, cy = map(new_guest, ("Ann", "Bob", "Cy"))
    for players, days_to_the_next in (([ann, bob, cy], 1), ([ann], 0), ([ann], 4), ([bob], 4)):
        race(time, players)
        time.skip(86_400 * days_to_the_next)
    _, charts = figures(as_player)
    assert charts["Players"][20:] == [3, 1, 0, 0, 0, 1, 0, 0, 0, 0]
    assert charts["Hands"][20:] == [3, 2, 0, 0, 0, 1, 0, 0, 0, 0]
    assert charts["Players who came back the next day"][20:] == [1, 0, 0, 0, 0, 0, 0, 0]
    assert charts["Players who came back within a week"][20:] == [2, 0]


def test_it_sets_invitations_against_friends_who_played_and_counts_a_turns_hand_once(time, as_player):
    club, ann, bob = new_club()
    usage.store_the_counts()
    DailyCounts.objects.all().delete()
    for client in (Client(), Client(), as_player(ann)):
        client.get(club.invitation_path)
        usage.store_the_counts()
    for player in (ann, bob):
        take_a_turn(time, club, player)
    admission.join_by_invitation(club, new_guest("Cy"))
    _, charts = figures(as_player)
    assert [charts[name][-1] for name in ("Invitations opened", "Friends who joined and played", "Hands")] == [2, 1, 2]


def test_it_is_for_hosts_and_names_the_last_backup(as_player, settings, tmp_path):
    settings.BACKUP_DIR = tmp_path
    (tmp_path / "golf-daily-2027-01-02.zip").touch()
    page, _ = figures(as_player)
    assert "The last daily backup is from" in page.text
    assert "/admin/overview/" in page.client.get("/admin/").text
    assert as_player(new_guest("Ann")).get("/admin/overview/").url.startswith("/admin/login/")


def test_one_who_raced_bots_is_nobodys_friend_even_once_deleted(time, as_player):
    ann = new_guest("Ann")
    for _ in range(2):
        match, _ = seated([ann], seats=2)
        bots.seat_a_bot(match.id, ann.id, Level.of("rookie"))
        work_for_bots()
        begin(time, match, [ann])
        stop(match, ann)
        time.skip(600)
        catch_up(match.id)
    assert today(as_player) == (1, 2, 0)
    steps.delete(ann)
    assert today(as_player) == (1, 2, 0)


@pytest.mark.parametrize(
    "pass_the_club_on",
    [lambda club, ann: steps.delete(ann), lambda club, ann: steps.block(ann), managing.leave],
    ids=["deleting", "blocking", "leaving"],
)
def test_the_friend_is_the_one_who_joined_whoever_owns_the_club_now(time, as_player, pass_the_club_on):
    club, ann = new_club(["Ann"])
    time.skip(86_400)
    admission.join_by_invitation(club, bob := new_guest("Bob"))
    for player in (ann, bob):
        take_a_turn(time, club, player)
    pass_the_club_on(club, ann)
    assert figures(as_player)[1][FRIENDS][-2:] == [0, 1]


def test_a_guest_who_raced_their_own_account_is_one_player_and_no_friend(time, as_player):
    _, ann, phone = founded(time, [account("Ann"), "Phone"])
    assert today(as_player) == (2, 2, 1)
    steps.merge(phone, ann)
    assert today(as_player) == (1, 2, 0)
    steps.delete(ann)
    assert today(as_player) == (1, 2, 0)


def test_a_hand_that_is_restarted_counts_once(time, as_player):
    match = start_at(ann := new_guest("Ann"), Rule.STANDARD, DEAL)
    for _ in range(3):
        match = restart(match, ann)
    assert today(as_player) == (0, 0, 0)
    move(match, ann, CLEAR[:2])
    match = restart(match, ann)
    assert today(as_player) == (1, 1, 0)
    move(match, ann, CLEAR)
    assert today(as_player) == (1, 1, 0)


def test_a_hand_counts_once_though_its_end_is_undone_and_it_is_tried_again(time, as_player):
    match, ann = racing(time, ["Ann"])
    move(match, ann, STUCK)
    stop(undo_the_end(match, ann), ann)
    move(start_at(ann, Rule.STANDARD, DEAL, CLEAR[:3]), ann, CLEAR)
    assert today(as_player) == (1, 1, 0)
    stop(start_at(ann, Rule.STANDARD, DEAL + 1), ann)
    assert today(as_player) == (1, 2, 0)


def test_each_hand_of_a_round_counts_on_its_own_day_before_the_round_has_ended(time, as_player):
    match, ann = racing(time, ["Ann"], holes=3)
    move(match, ann, CLEAR)
    time.skip(86_400)
    assert figures(as_player)[1]["Hands"][-2:] == [1, 0]


def test_a_friend_whose_clock_runs_out_before_a_move_has_not_played(time, as_player):
    match, ann, _ = racing(time, seconds=60)
    move(match, ann, "d")
    time.skip(60)
    catch_up(match.id)
    assert today(as_player) == (1, 1, 0)


def test_a_friend_who_played_from_two_browsers_is_one_friend(time, as_player):
    _, _, bob, phone = founded(time, ["Ann", account("Bob"), "Phone"])
    steps.merge(phone, bob)
    assert today(as_player) == (2, 3, 1)


def test_a_guest_who_signs_in_on_another_day_has_come_back(time, as_player):
    race(time, [ann := account("Ann"), phone := new_guest("Phone")])
    steps.merge(phone, ann)
    time.skip(86_400)
    race(time, [ann])
    time.skip(8 * 86_400)
    _, charts = figures(as_player)
    assert charts["Players"][20:22] == [1, 1]
    assert charts["Players who came back the next day"][20] == charts["Players who came back within a week"][20] == 1


def test_the_queues_are_those_of_the_processes_that_are_running(time, as_player):
    for name, waiting in (("dead", 100), ("one", 2), ("another", 3), ("stopped", 100)):
        presence.heartbeat(name, {"queued_bots": waiting})
        time.skip(60 if name == "dead" else 0)
    presence.mark_stopped("stopped")
    for _ in range(2):
        mail.post("ann@example.org", "Hello", "A link")
    Mail.objects.filter(id=Mail.objects.first().id).update(due_at=None)
    queues = dict(figures(as_player)[0].context["queues"])
    assert {label: count for label, count in queues.items() if count} == {"Bots": 5, "E-mail": 1}
    assert len(queues) == len(QUEUES) + 2


def test_a_hand_that_is_left_counts_on_its_own_day_and_only_if_it_was_touched(time, as_player):
    touched, untouched = (start_at(new_guest(name), Rule.STANDARD, DEAL, CLEAR[:1]) for name in ("Ann", "Bob"))
    move(touched, touched.seats.get().player, CLEAR[:2])
    time.skip(2 * 86_400)
    for match in (touched, untouched):
        catch_up(match.id)
    assert Hand.objects.filter(ending="expired").count() == 2
    _, charts = figures(as_player)
    assert charts["Players"][-3:] == charts["Hands"][-3:] == [1, 0, 0]


def test_an_entrant_who_is_dealt_to_and_never_comes_has_not_played(time, as_player):
    held = Held(time, ["Ann", "Bob"], holes=1)
    held.play_a_hole(Ann=1)
    assert today(as_player) == (1, 1, 0)
