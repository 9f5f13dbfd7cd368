"""The host's page of charts."""

import pytest
from django.test import Client

from games.live.usage import usage
from games.models import DailyCounts, Player
from games.people.players.guests import new_guest
from games.play.clubs import admission
from tests.support.matches import racing, stop
from tests.support.turns import new_club, take_a_turn

pytestmark = pytest.mark.django_db


def figures(as_player):
    page = as_player(Player.objects.create_superuser("Host")).get("/admin/overview/")
    return page, {label: [each.figure for each in chart.readings] for label, chart in page.context["panels"]}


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
