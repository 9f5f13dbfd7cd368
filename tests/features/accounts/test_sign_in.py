import pytest
from django.test import Client

from games.matches.tables import read_table
from games.models import Match
from games.people.players.guests import new_guest
from tests.support.accounts import sign_in, sign_up
from tests.support.matches import account, move, racing, seated, stop


def sign_in_as_a_guest_with_four_games(time, as_player):
    ann, guest = account("Ann"), new_guest("Guest")
    done, *players = racing(time, [guest, "Bob"])
    stop(done, *players)
    running, *_ = racing(time, [guest, "Bob"])
    shared, *_ = racing(time, [guest, ann])
    lobby, *_ = seated([guest, ann])
    assert sign_in(as_player(guest), "ann").status_code == 302
    return ann, done, running, shared, lobby


def test_signing_in_brings_the_guests_games(time, as_player):
    ann, done, running, shared, lobby = sign_in_as_a_guest_with_four_games(time, as_player)
    assert set(Match.objects.filter(seats__player=ann)) == {done, running, shared, lobby}
    assert move(running, ann, "2").grew


def test_signing_in_never_gives_a_second_seat(time, as_player):
    _, _, _, shared, lobby = sign_in_as_a_guest_with_four_games(time, as_player)
    assert [seat.name for seat in read_table(shared.id).seats] == ["Guest", "Ann"]
    assert [seat.name for seat in read_table(lobby.id).seats] == ["Ann"]


def test_wrong_passwords_lock_that_name_at_that_address_alone(client):
    account("Ann"), account("Bob")
    tries = [sign_in(client, name, "wrong").status_code for name in ("ann", "ANN") * 4]
    assert tries == [400] * 7 + [429]
    assert "paused for 10 minutes" in sign_in(client, "Ann").text
    assert sign_in(client, "Bob").status_code == 302
    assert sign_in(Client(), "Ann", REMOTE_ADDR="127.0.0.2").status_code == 302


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
