from datetime import timedelta

from django.contrib.sessions.models import Session
from django.utils import timezone

from games.features.home.pages import home
from games.people.players.guests import new_guest
from tests.support.matches import account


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
    monkeypatch.setattr(home, "was_just_renamed", lambda player: Session.objects.all().delete() and False)
    assert client.get("/").status_code == 200
    assert not Session.objects.exists()


def test_a_cookie_that_the_database_does_not_know_is_left_alone_and_works_after_a_restore(as_player):
    client = as_player(ann := new_guest("Ann"))
    session = Session.objects.get()
    Session.objects.all().delete()
    for path in ("/", "/accounts/", "/watch/", "/no-such-page/"):
        answer = client.get(path)
        assert "sessionid" not in answer.cookies
        assert "Cookie" in answer.headers["Vary"]
    session.save()
    assert client.get("/").wsgi_request.user == ann


def test_signing_out_deletes_the_cookie(as_player):
    assert as_player(account("Ann")).post("/accounts/logout/").cookies["sessionid"]["max-age"] == 0


def test_a_visit_under_the_wrong_secret_key_does_not_destroy_the_session(time, as_player, settings):
    client, key = as_player(ann := new_guest("Ann")), settings.SECRET_KEY
    Session.objects.update(expire_date=timezone.now() + timedelta(days=1))
    settings.SECRET_KEY = "another key"
    assert client.get("/").wsgi_request.user != ann
    settings.SECRET_KEY = key
    assert client.get("/").wsgi_request.user == ann
