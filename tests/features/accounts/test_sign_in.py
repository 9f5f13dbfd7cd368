import json
import re
from datetime import timedelta

import pytest
from asgiref.sync import async_to_sync
from django.contrib.sessions.models import Session
from django.test import Client
from django.utils import timezone

from games.features.accounts.services import delete_account
from games.matches.tables import read_table
from games.models import Match, Player
from games.players.guests import new_guest
from tests.support.deals import CLEAR
from tests.support.matches import account, move, racing, seated, stop
from tests.support.visitor import PASSWORD


def sign_up(client, name, **fields):
    return client.post("/accounts/signup/", {"username": name, "password1": PASSWORD, "password2": PASSWORD, **fields})


def sign_in(client, name, password=PASSWORD, **options):
    return client.post("/accounts/login/", {"username": name, "password": password}, **options)


def test_a_guest_who_signs_up_keeps_their_history(client, time, as_player):
    match, ann, bob = racing(time)
    stop(match, ann, bob)
    client = as_player(ann)
    assert sign_up(client, "Annika").status_code == 302
    assert f"/m/{match.code}/replay/" in Client().get("/players/annika/").text
    assert client.get("/me/").url == "/players/Annika/"


@pytest.mark.parametrize("name", ["Ann", "ann", "Ａnn", "Аnn", " A\u200bnn ", "АNN", "A n\u200dn", "you"])
def test_no_name_can_pass_for_anothers(client, name):
    account("Ann")
    response = sign_up(client, name)
    assert response.status_code == 400
    assert "taken, or looks too much like" in response.text


@pytest.mark.parametrize("name", ["Anne", "李小龍", "عبد الرحمن", "Ζωή", "O’Neil", "अनु", "Straße"])
def test_a_name_in_any_script_signs_in_and_has_a_profile_in_any_case(client, name):
    account("Ann")
    assert sign_up(client, name).status_code == 302
    assert sign_in(Client(), f" {name.upper()} ").status_code == 302
    assert name in client.get(f"/players/{name.upper()}/").text


@pytest.mark.parametrize(
    ("field", "value"), [("username", "../x"), ("password1", "password"), ("password2", "other"), ("email", "x@")]
)
def test_a_bad_sign_up_names_the_fault_and_keeps_what_was_typed(client, field, value):
    response = sign_up(client, "Ann", **{"email": "ann@example.org", field: value})
    assert response.status_code == 400
    assert f'id="id_{field}_error"' in response.text
    assert f'value="{value if field == "username" else "Ann"}"' in response.text
    assert not Player.objects.exists()


def test_signing_in_brings_the_guests_games_but_never_a_second_seat(time, as_player):
    ann, guest = account("Ann"), new_guest("Guest")
    done, *players = racing(time, [guest, "Bob"])
    stop(done, *players)
    running, *_ = racing(time, [guest, "Bob"])
    shared, *_ = racing(time, [guest, ann])
    lobby, *_ = seated([guest, ann])

    assert sign_in(as_player(guest), "ann").status_code == 302
    assert set(Match.objects.filter(seats__player=ann)) == {done, running, shared, lobby}
    assert move(running, ann, "2").grew
    assert [seat.name for seat in read_table(shared.id).seats] == ["Guest", "Ann"]
    assert [seat.name for seat in read_table(lobby.id).seats] == ["Ann"]


def test_wrong_passwords_lock_that_name_at_that_address_alone(client):
    account("Ann"), account("Bob")
    tries = [sign_in(client, name, "wrong").status_code for name in ("ann", "ANN") * 4]
    assert tries == [400] * 7 + [429]
    assert "paused for 10 minutes" in sign_in(client, "Ann").text
    assert sign_in(client, "Bob").status_code == 302
    assert sign_in(Client(), "Ann", REMOTE_ADDR="127.0.0.2").status_code == 302


def test_a_new_password_signs_the_other_devices_out(as_player):
    ann = account("Ann")
    here, there = as_player(ann), as_player(ann)
    change = {"old_password": PASSWORD, "new_password1": "short chip shot", "new_password2": "short chip shot"}
    assert here.post("/accounts/password/", change).status_code == 302
    assert (here.get("/accounts/").status_code, there.get("/accounts/").status_code) == (200, 302)


def test_a_password_is_reset_by_mail_only_where_the_host_has_set_a_server(client, settings, mailoutbox):
    sign_up(Client(), "Ann", email="ann@example.org")
    assert client.get("/accounts/reset/").status_code == 404
    settings.SENDS_MAIL = True
    client.post("/accounts/reset/", {"email": "ANN@example.org"})
    link = re.search(rf"{settings.PUBLIC_URL}(\S+)", mailoutbox[0].body)[1]
    client.post(client.get(link).url, {"new_password1": "short chip shot", "new_password2": "short chip shot"})
    assert sign_in(client, "Ann", "short chip shot").status_code == 302
    assert Client().get(link).status_code == 410


def test_the_download_has_every_hole_that_has_ended_and_nothing_of_one_that_has_not(time, as_player):
    match, ann, bob = racing(time)
    move(match, ann, CLEAR)
    stop(match, bob)
    racing(time, [ann, bob], deal=None)

    async def read(response):
        return b"".join([part async for part in response])

    (game,) = json.loads(async_to_sync(read)(as_player(ann).get("/accounts/games.json")))["matches"]
    assert (game["code"], game["holes"][0]["deal"], game["holes"][0]["hands"][0]["moves"]) == (match.code, "19", CLEAR)


def test_deleting_an_account_frees_its_name_and_leaves_the_rivals_result_whole(time, as_player):
    ann = account("Annika")
    race, _, bob = racing(time, [ann, account("Bob")], deal=None, rated=True)
    stop(race, ann, bob)
    alone, _ = racing(time, [ann])
    client = as_player(ann)
    assert client.post("/accounts/delete/", {"password": "wrong"}).status_code == 400
    assert client.post("/accounts/delete/", {"password": PASSWORD}).status_code == 302

    pages = [as_player(bob).get(path).text for path in (f"/m/{race.code}/result/", "/players/bob/", "/players/")]
    assert ["Deleted player" in page for page in pages] == [True, True, False]
    assert not any("Annika" in page for page in pages)
    assert client.get(f"/m/{alone.code}/").status_code == 404
    assert sign_up(client, "Annika").status_code == 302


def test_the_host_finds_renames_and_blocks_a_player(as_player):
    host, rude = as_player(Player.objects.create_superuser("Host", PASSWORD)), account("Rude")
    theirs, path = as_player(rude), f"/admin/games/player/{rude.id}/change/"
    assert theirs.get(path).status_code == 302
    assert path in host.get("/admin/games/player/?q=rud").text
    assert "looks too much like" in host.post(path, {"name": "H0st", "is_active": "on"}).text
    host.post(path, {"name": "Polite", "is_active": "on"})
    assert theirs.get("/players/polite/").status_code == 200
    host.post(path, {"name": "Polite"})
    assert theirs.get("/accounts/").status_code == 302
    assert sign_in(Client(), "Polite").status_code == 400


def test_a_visit_renews_a_session_that_is_growing_old(time, as_player, settings):
    client = as_player(new_guest("Ann"))
    Session.objects.update(expire_date=timezone.now() + timedelta(days=1))
    assert client.get("/").cookies["sessionid"]["max-age"] == settings.SESSION_COOKIE_AGE
    assert Session.objects.get().expire_date > timezone.now() + timedelta(days=364)


def test_a_fresh_session_is_not_written_again(time, as_player):
    time.now = round(timezone.now().timestamp() * 1000)
    assert "sessionid" not in as_player(new_guest("Ann")).get("/").cookies


def test_the_pause_offers_a_reset_which_lifts_it(client, settings, mailoutbox):
    settings.SENDS_MAIL = True
    sign_up(Client(), "Ann", email="ann@example.org")
    paused = [sign_in(client, "ANN", "wrong") for _ in range(8)][-1]
    assert 'href="/accounts/reset/"' in paused.text
    client.post("/accounts/reset/", {"email": "ann@example.org"})
    link = re.search(rf"{settings.PUBLIC_URL}(\S+)", mailoutbox[0].body)[1]
    client.post(client.get(link).url, {"new_password1": "short chip shot", "new_password2": "short chip shot"})
    assert sign_in(client, "Ann", "short chip shot").status_code == 302


@pytest.mark.parametrize(
    ("made", "typed"),
    [
        ("O'Brien", "O’Brien"),
        ("O’Brien", "o'brien"),
        ("ジョン・スミス", "ジョン･スミス"),
        ("Jean-Luc", "Jean–Luc"),
        ("D´Arcy", "D´Arcy"),
        ("D'Arcy", "D´Arcy"),
    ],
)
def test_a_name_signs_in_from_any_keyboard(client, made, typed):
    assert sign_up(Client(), made).status_code == 302
    assert sign_in(client, typed).status_code == 302


def test_a_guest_is_sent_from_the_password_page_to_sign_up(as_player):
    assert as_player(new_guest("Ann")).get("/accounts/password/").url == "/accounts/signup/"


def race_of_two_accounts(time):
    match, ann, bob = racing(time, [account("Ann"), account("Bob")], deal=None)
    stop(match, ann, bob)
    return match, ann


def test_a_blocked_player_is_told_so(time, as_player):
    match, ann = race_of_two_accounts(time)
    client = as_player(ann)
    Player.objects.filter(id=ann.id).update(is_active=False)
    assert "has blocked you" in client.get(f"/m/{match.code}/").text


def test_a_blocked_players_name_is_no_link(client, time):
    match, ann = race_of_two_accounts(time)
    Player.objects.filter(id=ann.id).update(is_active=False)
    assert re.findall(r'href="(/players/\w+/)"', client.get(f"/m/{match.code}/").text) == ["/players/bob/"]


def test_a_deleted_player_is_not_called_a_guest(client, time):
    match, ann = race_of_two_accounts(time)
    delete_account(ann)
    for path in (f"/m/{match.code}/", "/players/bob/", "/watch/"):
        page = client.get(path).text
        assert "Deleted player" in page
        assert ">guest<" not in page


def test_signing_up_again_under_ones_own_name_points_to_signing_in(client):
    account("Ann")
    assert "sign in with it" in sign_up(client, "ann").text
