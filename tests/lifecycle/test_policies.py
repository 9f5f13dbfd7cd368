"""Every table that holds anything of a player's says what becomes of it, and is as good as its word."""

import pytest
from django.apps import apps
from django.db import OperationalError, connection
from django.test import Client

from games.features.challenges import services as challenges
from games.features.reports.services import report
from games.infrastructure.outbox import mail
from games.lifecycle import naming, steps
from games.lifecycle.policies import POLICIES
from games.models import Hand, Player
from games.people.players.guests import new_guest
from games.play.clubs import admission
from games.play.quick import pairing
from tests.support.accounts import link_for_another_device, sign_in
from tests.support.addresses import download
from tests.support.clubs import founded
from tests.support.held import Held
from tests.support.matches import account, finish_the_daily, racing, seated, stop
from tests.support.visitor import PASSWORD


def test_every_relation_to_a_player_has_a_policy():
    pointing_here = [field for field in Player._meta.get_fields(include_hidden=True) if field.auto_created]
    relations = {(each.related_model, each.field.name) for each in pointing_here if each.is_relation}
    assert relations == {(policy.model, policy.field) for policy in POLICIES if policy.field}


def live_a_full_life(time, as_player, player):
    founded(time, [player, "Bob"])
    admission.knock(founded(time, ["Cy", "Di"])[0], player)
    alone, _ = racing(time, [player])
    stop(alone, player)
    challenges.send(Hand.objects.get(seat__match=alone).id)
    finish_the_daily(player)
    Held(time, [player, "Ed"], holes=1).play_a_hole(Ed=1)
    seated([player, "Flo"], seats=3)
    racing(time, [player, "Gus"])
    pairing.enter(player)
    report(player)
    client = as_player(player)
    client.get("/me/", follow=True)
    player.drills.create(key="shelf.spending.0", habit="spending", tries=1)
    return client


def every_row():
    """Return all that is stored, but for what a failed request may leave behind."""
    models = [model for model in apps.get_models() if model._meta.label not in ("games.Receipt", "sessions.Session")]
    return {model._meta.label: list(model._base_manager.order_by("pk").values()) for model in models}


def tables_that_hold(text):
    return [table for table, rows in every_row().items() if text in repr(rows).lower()]


def test_a_merge_leaves_the_guest_nothing_in_any_table(time, as_player):
    before = download(live_a_full_life(time, as_player, guest := new_guest("Gwen")))
    steps.merge(guest, ann := account("Ann"))
    assert [policy.model for policy in POLICIES if policy.rows(guest).exists()] == []
    after = download(as_player(ann))
    assert repr(after).replace("Ann", "Gwen") == repr(before)
    assert [len(after[section]) for section in ("matches", "clubs", "drills")] == [4, 4, 1]


def test_a_deletion_leaves_no_name_or_address_in_any_table(time, as_player):
    player = naming.sign_up(None, "Zebedee", PASSWORD, "zebedee@example.org")
    racing(time, [player, guest := new_guest("Zebedee’s phone")])
    steps.merge(guest, player)
    client = live_a_full_life(time, as_player, player)
    admin = as_player(Player.objects.create_superuser("Host", PASSWORD))
    for name in ("Zebedee Two", "Zebedee Three"):
        sign_in(Client(), "zebedee", "a wrong password")
        admin.post(f"/admin/games/player/{player.id}/change/", {"name": name, "email": player.email, "is_active": "on"})
    mail.post(player.email, "Hello", "A link")
    assert {"axes.AccessAttempt", "admin.LogEntry", "games.FormerName"} < set(tables_that_hold("zebedee"))
    assert client.post("/accounts/delete/", {"password": PASSWORD}).status_code == 302
    assert tables_that_hold("zebedee") == []


class FailingWrite:
    """A wrapper around the database's statements, which fails the one write with this number."""

    def __init__(self, number):
        self.left = number

    def __call__(self, execute, sql, *arguments):
        if sql.lstrip().startswith(("UPDATE", "DELETE", "INSERT")) and "games_" in sql and "games_receipt" not in sql:
            self.left -= 1
            if self.left == 0:
                raise OperationalError("the database has gone")
        return execute(sql, *arguments)


def by_password(client, as_player, ann):
    return lambda: sign_in(client, "Ann")


def by_a_link(client, as_player, ann):
    link = link_for_another_device(as_player(ann))
    return lambda: client.post(link)


@pytest.mark.parametrize("way_in", [by_password, by_a_link])
def test_a_sign_in_that_the_database_fails_moves_nothing_and_can_be_tried_again(time, as_player, way_in):
    client, ann = live_a_full_life(time, as_player, guest := new_guest("Gwen")), account("Ann")
    try_it, seats = way_in(client, as_player, ann), guest.seats.count()
    before = every_row()
    for write in (1, 4, 7, 10, 13, 16):
        with connection.execute_wrapper(FailingWrite(write)):
            assert try_it().status_code == 503
        assert every_row() == before
        assert client.get("/").wsgi_request.user == guest
    assert try_it().status_code == 302
    assert (guest.seats.count(), ann.seats.count()) == (0, seats)


@pytest.mark.parametrize("step", [steps.delete, steps.block])
def test_a_deletion_or_a_block_that_the_database_fails_changes_nothing(time, as_player, step):
    live_a_full_life(time, as_player, player := new_guest("Gwen"))
    before = every_row()
    for write in (2, 4, 6):
        with connection.execute_wrapper(FailingWrite(write)), pytest.raises(OperationalError):
            step(player)
        assert every_row() == before
