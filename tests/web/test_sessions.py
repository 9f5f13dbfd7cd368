from datetime import timedelta

from django.contrib.sessions.models import Session
from django.utils import timezone

from games.features.home import pages
from games.people.players.guests import new_guest


def test_a_visit_renews_a_session_that_is_growing_old(time, as_player, settings):
    client = as_player(new_guest("Ann"))
    Session.objects.update(expire_date=timezone.now() + timedelta(days=1))
    assert client.get("/").cookies["sessionid"]["max-age"] == settings.SESSION_COOKIE_AGE
    assert Session.objects.get().expire_date > timezone.now() + timedelta(days=364)


def test_a_fresh_session_is_not_written_again(time, as_player):
    time.now = round(timezone.now().timestamp() * 1000)
    assert "sessionid" not in as_player(new_guest("Ann")).get("/").cookies


def test_a_renewal_does_not_undo_a_sign_out_in_another_tab(time, as_player, monkeypatch):
    client = as_player(new_guest("Ann"))
    Session.objects.update(expire_date=timezone.now() + timedelta(days=1))
    monkeypatch.setattr(pages, "was_just_renamed", lambda player: Session.objects.all().delete() and False)
    assert client.get("/").status_code == 200
    assert not Session.objects.exists()
