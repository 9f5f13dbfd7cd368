"""Connections that never finish a request."""

import select
import socket
from contextlib import ExitStack, suppress

import pytest

from golfsite.server.connections import MAX_CONNECTIONS_PER_ADDRESS, REQUEST_SECONDS
from tests.support.deals import DEAL, RUN


@pytest.fixture(scope="module")
def site(new_site, tmp_path_factory):
    with new_site(tmp_path_factory.mktemp("site"), GOLF_RATE_LIMITS="on") as site:
        yield site
        assert "Traceback" not in site.log


def begin_a_request(site):
    link = socket.create_connection(("127.0.0.1", site.port), timeout=10)
    link.sendall(b"GET / HTTP/1.1\r\n")
    return link


def is_closed(link):
    with suppress(ConnectionError):
        return link.recv(1) == b""
    return True


def test_a_request_that_drips_in_is_cut_off_and_a_socket_is_not(site):
    _, ann, _ = site.race(deal=DEAL)
    with begin_a_request(site) as link:
        for _ in range(REQUEST_SECONDS):  # for twice as long as it is allowed
            if select.select([link], [], [], 2)[0]:
                break
            link.sendall(b"Another: line\r\n")
        assert is_closed(link)
    assert ann.move(RUN)["type"] == "ack"


def test_an_address_with_too_many_connections_loses_its_idlest_and_is_still_served(site):
    site.hang_up()
    _, ann, _ = site.race(deal=DEAL)
    with ExitStack() as stack:
        links = [stack.enter_context(begin_a_request(site)) for _ in range(MAX_CONNECTIONS_PER_ADDRESS + 1)]
        assert is_closed(links[0])
        assert site.visitor().get("/").status_code == 200
        assert ann.move(RUN)["type"] == "ack"
        links[-1].sendall(b"Host: localhost\r\n\r\n")
        assert links[-1].recv(12) == b"HTTP/1.1 200"
