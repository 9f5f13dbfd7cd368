"""Who may open a socket, and keep it."""

import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus

from tests.support.visitor import PASSWORD


def test_an_unknown_match_closes_with_4404(site):
    with pytest.raises(ConnectionClosed) as closed:
        site.visitor().connect("222222222")
    assert closed.value.rcvd.code == 4404


@pytest.mark.parametrize("origin", ["http://evil.example", "http://127.0.0.1:1", "https://127.0.0.1:{}", "null"])
def test_a_foreign_origin_is_refused(site, origin):
    ann = site.visitor()
    with pytest.raises(InvalidStatus, match="403"):
        ann.connect(ann.create(), origin=origin.format(site.port))


def test_signing_out_ends_only_that_sessions_sockets(site):
    ann, laptop = site.visitor(), site.visitor()
    name = ann.sign_up()
    laptop.post("/accounts/login/", username=name, password=PASSWORD)
    code = ann.create()
    here, there = ann.connect(code), laptop.connect(code)
    ann.post("/accounts/logout/")
    with pytest.raises(ConnectionClosed) as closed:
        here.until("nothing")
    assert closed.value.rcvd.code == 4401
    there.drain()


def test_nobody_watches_the_daily_deal_before_they_have_played_it(site):
    code = site.visitor().follow("/daily/play/")
    with pytest.raises(ConnectionClosed) as closed:
        site.visitor().connect(code)
    assert closed.value.rcvd.code == 4403


def test_a_blocked_players_socket_ends_although_no_news_of_it_comes(site):
    ann = site.visitor()
    name = ann.sign_up()
    code = ann.create()
    wire = ann.connect(code)
    site.query(f"UPDATE games_player SET is_active = FALSE WHERE name = '{name}'")
    site.skip(30)
    with pytest.raises(ConnectionClosed) as closed:
        wire.until("nothing", seconds=60)
    assert closed.value.rcvd.code == 4401
    assert ann.connect(code).until("error")["reason"] == "blocked"
