"""The limits, on a real server that has them on. Each test comes from an address of its own."""

import itertools
import socket
from contextlib import suppress

import pytest
from websockets.exceptions import ConnectionClosed

from tests.support.deals import CLEAR, DEAL, RUN
from tests.support.programs import eventually
from tests.support.tournaments import organise

ADDRESSES = (f"192.0.2.{number}" for number in itertools.count(1))


@pytest.fixture(scope="module")
def guarded(new_site, tmp_path_factory):
    variables = {"GOLF_RATE_LIMITS": "on", "GOLF_TRUSTED_PROXIES": "127.0.0.1"}
    with new_site(tmp_path_factory.mktemp("guarded"), **variables) as site:
        yield site
        assert "Traceback" not in site.log


@pytest.fixture
def site(guarded):
    guarded.headers = {"X-Forwarded-For": next(ADDRESSES)}
    yield guarded
    guarded.hang_up()


def close_code(wire):
    with pytest.raises(ConnectionClosed) as closed:
        wire.until("nothing")
    return closed.value.rcvd.code


def test_a_class_may_mistype_its_code_and_play_as_fast_as_it_can(site):
    for _ in range(40):
        assert site.visitor().get("/join/?code=222222222").status_code == 404
    _, ann, _ = site.race(deal=DEAL)
    assert [ann.move(CLEAR[:made])["type"] for made in range(1, len(CLEAR) + 1)] == ["ack"] * len(CLEAR)


def test_guessing_codes_is_stopped_for_that_address_alone_whatever_it_claims_to_be(site):
    code, guesser = site.visitor().create(), site.visitor()
    address = site.headers["X-Forwarded-For"]
    for guess in range(250):
        if guesser.get("/m/222222222/", headers={"X-Forwarded-For": f"10.0.0.{guess}, {address}"}).status_code == 429:
            break
    refused = guesser.get(f"/m/{code}/")
    assert guess >= 120
    assert refused.status_code == 429
    assert "retry-after" in refused.headers
    assert close_code(guesser.connect(code, greeted=False)) == 4429
    assert guesser.get(f"/m/{code}/", headers={"X-Forwarded-For": "198.51.100.1"}).status_code == 200


def test_a_flood_is_cut_off_without_harm_to_the_race_beside_it(site):
    code, ann, _ = site.race(deal=DEAL)
    flood = site.visitor().connect(code)
    with suppress(ConnectionClosed):
        for _ in range(3000):
            flood.send("ping")
    assert ann.move(RUN)["type"] == "ack"
    assert close_code(flood) == 4429
    assert len(flood.received) < 1500


def test_a_frame_or_a_body_that_is_too_large_is_refused(site):
    ann = site.visitor()
    wire = ann.connect(ann.create())
    with suppress(ConnectionClosed):
        wire.socket.send(" " * 70_000)
    assert close_code(wire) == 1009
    with socket.create_connection(("127.0.0.1", site.port), timeout=30) as upload:
        upload.sendall(
            b"POST /m/ HTTP/1.1\r\nHost: localhost\r\nContent-Length: 9999999999\r\n\r\n" + bytes(64 * 1024 + 1)
        )
        assert upload.recv(12) == b"HTTP/1.1 413"


def test_a_player_at_the_limit_of_sockets_must_close_one_to_open_another(site):
    ann = site.visitor()
    code = ann.create()
    wires = [ann.connect(code) for _ in range(20)]
    assert close_code(ann.connect(code, greeted=False)) == 4409
    wires[0].close()
    wires[1].drain()
    assert ann.connect(code).state["you"] == 0


def test_a_reader_that_stalls_is_cut_off(own_site):
    """With the limits off, so that one socket can make news as fast as a crowd would."""
    host = own_site.visitor("W" * 24)
    code = host.create(seats=8)
    lobby = host.connect(code)
    with socket.socket() as stalled:
        stalled.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 2048)
        stalled.connect(("127.0.0.1", own_site.port))
        upgrade = (
            "Upgrade: websocket\r\nConnection: Upgrade\r\nSec-WebSocket-Version: 13\r\nSec-WebSocket-Key: " + "A" * 22
        )
        stalled.sendall(f"GET /ws/m/{code}/ HTTP/1.1\r\nHost: localhost\r\n{upgrade}==\r\n\r\n".encode())
        lobby.until("watching", count=1)

        def is_gone_after_more_news():
            for _ in range(7):
                lobby.send("bot", level="rookie")
            for seat in range(1, 8):
                lobby.send("leave", seat=seat)
            lobby.drain()
            return {"type": "watching", "count": 0} in lobby.received or lobby.state["watching"] == 0

        eventually(is_gone_after_more_news, 60)
    assert "Traceback" not in own_site.log


def test_a_download_that_is_refused_says_why_on_a_page(site):
    ann = site.visitor()
    ann.create()
    assert " download>" not in ann.get("/accounts/").text  # with which a browser would hide the page
    answers = [ann.get("/accounts/games.json") for _ in range(7)]
    assert answers[0].json()["matches"] == []
    assert any(answer.status_code == 429 and "Too many downloads" in answer.text for answer in answers)


def reactions_let_through(wire, tries):
    for _ in range(tries):
        wire.send("react", phrase="nice")
    return tries - sum(message["type"] == "error" for message in wire.drain())


def test_a_racer_may_react_only_so_often(site):
    _, ann, _ = site.race()
    assert reactions_let_through(ann, 20) == 15


def test_a_crowd_may_react_only_so_often_between_them(site):
    code, ann, _ = site.race()
    crowd = [site.visitor() for _ in range(4)]
    for watcher in crowd:
        watcher.create()
    assert sum(reactions_let_through(watcher.connect(code), 10) for watcher in crowd) == 30
    assert reactions_let_through(ann, 1) == 1


def test_one_player_may_knock_only_so_often(site):
    code, *_ = site.race()
    eve = site.visitor()
    assert [eve.post(f"/m/{code}/knock/", name="Eve").status_code for _ in range(7)] == [302] * 6 + [429]


def test_bots_that_come_with_a_new_match_count_against_the_limit(site):
    eve = site.visitor()
    answers = [eve.post("/m/", name="Eve", seats=8, bots="on", level="rookie", deal=DEAL) for _ in range(9)]
    assert [answer.status_code for answer in answers] == [302] * 8 + [429]


def test_two_hundred_entrants_behind_one_address_meet_no_limit(site):
    organiser, code = organise(site, holes=1)
    pupils = [site.visitor(f"Pupil {number}") for number in range(200)]
    wires = [pupil.connect(pupil.follow(f"/t/{code}/join/")) for pupil in pupils]
    organiser.post(f"/t/{code}/start/")
    for wire in wires:
        wire.until("state", phase="racing")
        assert wire.move("d")["type"] == "ack"
        wire.send("stop", hole=1)
    assert {wire.until("standings", phase="finished")["entrants"] for wire in wires} == {200}
