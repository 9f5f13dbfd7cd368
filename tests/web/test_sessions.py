from datetime import timedelta

from django.contrib.sessions.models import Session
from django.utils import timezone

from games.players.guests import new_guest


def test_a_visit_renews_a_session_that_is_growing_old(time, as_player, settings):
    client = as_player(new_guest("Ann"))
    Session.objects.update(expire_date=timezone.now() + timedelta(days=1))
    assert client.get("/").cookies["sessionid"]["max-age"] == settings.SESSION_COOKIE_AGE
    assert Session.objects.get().expire_date > timezone.now() + timedelta(days=364)


def test_a_fresh_session_is_not_written_again(time, as_player):
    time.now = round(timezone.now().timestamp() * 1000)
    assert "sessionid" not in as_player(new_guest("Ann")).get("/").cookies
