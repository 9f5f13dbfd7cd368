"""A page that was opened before something was changed elsewhere does not change it back."""

import pytest
from django.urls import reverse

from games.models import Club, Player, Subscription, Tournament
from games.people.players.guests import new_guest
from games.play.tournaments import opening
from tests.support.forms import OpenForm
from tests.support.held import Held
from tests.support.matches import account
from tests.support.turns import new_club
from tests.support.visitor import PASSWORD

pytestmark = pytest.mark.django_db


def test_a_guests_name(as_player):
    ann = new_guest("Ann")
    stale, fresh = (OpenForm(as_player(ann), "/accounts/edit/") for _ in range(2))
    fresh.save(name="Annie")
    assert stale.save().status_code == 302
    assert Player.objects.get().name == "Annie"


def test_an_accounts_address(as_player):
    ann = account("Ann")
    stale, fresh = (OpenForm(as_player(ann), "/accounts/edit/") for _ in range(2))
    fresh.save(email="ann@example.org", password=PASSWORD)
    assert stale.save(password=PASSWORD).status_code == 302
    assert Player.objects.get().email == "ann@example.org"
    OpenForm(as_player(ann), "/accounts/edit/").save(email="", password=PASSWORD)
    assert Player.objects.get().email == ""


def test_a_club_that_was_unmuted(as_player):
    club, ann, _ = new_club()
    OpenForm(as_player(ann), "/notifications/").save(muted_clubs=club.id)
    stale, fresh = (OpenForm(as_player(ann), "/notifications/") for _ in range(2))
    fresh.save(muted_clubs=[])
    assert stale.save().status_code == 302
    assert not ann.memberships.get().is_muted


def test_the_hour_of_the_reminder(as_player):
    club, ann, _ = new_club()
    without_the_field = OpenForm(client := as_player(ann), "/notifications/")
    ann.subscriptions.create(session_key=client.session.session_key, language="en", zone="UTC")
    stale, fresh = (OpenForm(client, "/notifications/") for _ in range(2))
    fresh.save(daily_hour=0)
    for form in (without_the_field, stale):
        assert form.save(muted_clubs=club.id).status_code == 302
        assert Subscription.objects.get().daily_hour == 0
    OpenForm(client, "/notifications/").save(daily_hour="")
    assert Subscription.objects.get().daily_hour is None


def test_a_tournaments_plan(as_player):
    club = opening.create(olga := new_guest("Olga"), opening.Plan("Friday")).club
    stale, fresh = (OpenForm(as_player(olga), f"{club.link}again/") for _ in range(2))
    fresh.save(holes=5, seconds=60, automatic="on")
    assert stale.save(title="Saturday").status_code == 302
    assert opening.Plan.of(Tournament.objects.get()) == opening.Plan("Saturday", holes=5, seconds=60, is_automatic=True)
    OpenForm(as_player(olga), f"{club.link}again/").save(automatic=[])
    assert opening.Plan.of(Tournament.objects.get()) == opening.Plan("Saturday", holes=5, seconds=60)


def test_a_clubs_name(as_player):
    club, ann, _ = new_club()
    page = club.get_absolute_url()
    stale, fresh = (OpenForm(as_player(ann), page, action=f"{page}name/") for _ in range(2))
    fresh.save(name="Ours")
    assert stale.save().status_code == 302
    assert Club.objects.get().name == "Ours"
    OpenForm(as_player(ann), page, action=f"{page}name/").save(name="")
    assert Club.objects.get().name == ""


def test_an_entrants_name(time, as_player):
    held = Held(time, ["Ann"])
    page = reverse("entrant", args=[held.tournament.club.code, held.players["Ann"].entries.get().id])
    stale, fresh = (OpenForm(as_player(held.organiser), page) for _ in range(2))
    fresh.save(name="Annie")
    assert stale.save().status_code == 302
    assert held.rows("name") == [("Annie",)]
