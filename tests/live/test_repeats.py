"""Repeats that overlap, on a real server."""

import socket
from concurrent.futures import ThreadPoolExecutor
from urllib.parse import urlencode

import httpx

from tests.support.forms import tokens
from tests.support.programs import eventually
from tests.support.visitor import PASSWORD


def test_joins_that_arrive_together_make_one_player(site):
    code, bob = site.visitor().create(seats=8), site.visitor("Bob")
    fields = {"name": "Bob", **tokens(bob.get(f"/m/{code}/").text)}

    def join(_):
        return httpx.post(f"{site.url}/m/{code}/join/", data=fields, headers={"Cookie": bob.cookie}, trust_env=False)

    with ThreadPoolExecutor(6) as threads:
        assert len({answer.cookies["sessionid"] for answer in threads.map(join, range(6))}) == 1
    assert [seat["name"] for seat in bob.connect(code).state["seats"]] == ["Ann", "Bob"]


def test_a_sign_up_that_is_dropped_half_way_is_finished_for_its_repeat(site):
    ann = site.visitor()
    name = f"Dropped {site.port}"
    fields = {"username": name, "password1": PASSWORD, "password2": PASSWORD}
    fields |= tokens(ann.get("/accounts/signup/").text)
    body, receipts = urlencode(fields), "SELECT form FROM games_receipt"
    head = f"Host: 127.0.0.1\r\nCookie: {ann.cookie}\r\nContent-Type: application/x-www-form-urlencoded"
    before = set(site.query(receipts))
    with socket.create_connection(("127.0.0.1", site.port)) as first:
        first.sendall(
            f"POST /accounts/signup/ HTTP/1.1\r\n{head}\r\nContent-Length: {len(body)}\r\n\r\n{body}".encode()
        )
        eventually(lambda: set(site.query(receipts)) - before)  # It is now hashing the password.
    assert ann.http.post("/accounts/signup/", data=fields, timeout=20).status_code == 302
    assert "/players/Dropped" in ann.get("/me/").headers["location"]
