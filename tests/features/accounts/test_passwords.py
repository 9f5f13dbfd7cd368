import re

import pytest
from django.test import Client

from games.infrastructure.outbox import mail
from games.models import Mail, Player
from games.people.players.guests import new_guest
from tests.support.accounts import sign_in, sign_up, told
from tests.support.matches import account
from tests.support.visitor import PASSWORD


def test_a_new_password_signs_the_other_devices_out(as_player):
    ann = account("Ann")
    here, there = as_player(ann), as_player(ann)
    change = {"old_password": PASSWORD, "new_password1": "short chip shot", "new_password2": "short chip shot"}
    assert here.post("/accounts/password/", change).status_code == 302
    assert here.get("/accounts/").status_code == 200
    assert there.get("/accounts/").status_code == 302


@pytest.mark.parametrize(
    ("contact", "shown"),
    [("hal@example.org", "mailto:hal@example.org"), ("<b>Hal</b>", "&lt;b&gt;Hal"), ("", "whoever sent you the link")],
)
def test_a_site_with_no_mail_server_says_whom_to_ask(client, settings, contact, shown):
    settings.CONTACT = contact
    assert 'href="/accounts/reset/"' in client.get("/accounts/login/").text
    page = client.get("/accounts/reset/").text
    assert "Ask this site’s host" in page
    assert shown in page
    assert 'name="email"' not in page


def test_there_is_no_reset_by_mail_where_the_host_has_set_no_mail_server(client):
    sign_up(Client(), "Ann", email="ann@example.org")
    assert client.post("/accounts/reset/", {"email": "ann@example.org"}).url == "/accounts/reset/"
    assert not Mail.objects.exists()


def test_the_host_gives_a_link_that_resets_the_password_once(client, as_player):
    host, ann = as_player(Player.objects.create_superuser("Host", PASSWORD)), account("Ann")
    answer = host.post("/admin/games/player/", {"action": "give_a_link", "_selected_action": ann.id})
    link = re.search(r"/accounts/reset/\S+", told(answer))[0]
    client.post(client.get(link).url, {"new_password1": "short chip shot", "new_password2": "short chip shot"})
    assert sign_in(client, "Ann", "short chip shot").status_code == 302
    assert Client().get(link).status_code == 410


def test_a_link_sent_by_mail_resets_the_password_once(client, settings):
    sign_up(Client(), "Ann", email="ann@example.org")
    settings.SENDS_MAIL = True
    client.post("/accounts/reset/", {"email": "ANN@example.org"})
    link = re.search(rf"{settings.PUBLIC_URL}(\S+)", mail.MailServer().take().body)[1]
    client.post(client.get(link).url, {"new_password1": "short chip shot", "new_password2": "short chip shot"})
    assert sign_in(client, "Ann", "short chip shot").status_code == 302
    assert Client().get(link).status_code == 410


def test_the_pause_offers_a_reset_which_lifts_it(client, settings):
    settings.SENDS_MAIL = True
    sign_up(Client(), "Ann", email="ann@example.org")
    paused = [sign_in(client, "ANN", "wrong") for _ in range(8)][-1]
    assert 'href="/accounts/reset/"' in paused.text
    client.post("/accounts/reset/", {"email": "ann@example.org"})
    link = re.search(rf"{settings.PUBLIC_URL}(\S+)", mail.MailServer().take().body)[1]
    client.post(client.get(link).url, {"new_password1": "short chip shot", "new_password2": "short chip shot"})
    assert sign_in(client, "Ann", "short chip shot").status_code == 302


def test_a_guest_is_sent_from_the_password_page_to_sign_up(as_player):
    assert as_player(new_guest("Ann")).get("/accounts/password/").url == "/accounts/signup/"
