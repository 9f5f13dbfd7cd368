"""Someone who uses the site through its public contract: forms and the socket."""

import json
import secrets
import ssl
import time

import httpx
from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

from games.core.protocol.outbound import Close
from tests.support.programs import eventually

PASSWORD = "long iron shot"
TRUST = ssl.create_default_context()  # shared, since making one for each visitor is slow


class Visitor:
    def __init__(self, site, name):
        self.site, self.name = site, name
        self.http = httpx.Client(base_url=site.url, headers=site.headers, timeout=30, trust_env=False, verify=TRUST)
        self._wires = []

    @property
    def cookie(self):
        return "; ".join(f"{name}={value}" for name, value in self.http.cookies.items())

    def get(self, path, **options):
        return self.http.get(path, **options)

    def post(self, path, **fields):
        if "csrftoken" not in self.http.cookies:
            self.get("/")
        return self.http.post(path, data={"csrfmiddlewaretoken": self.http.cookies["csrftoken"], **fields})

    def follow(self, path, **fields):
        """Post a form that leads to a match, and return the code."""
        response = self.post(path, name=self.name, **fields)
        assert response.status_code == 302, response.text
        return response.headers["location"].split("/")[2]

    def sign_up(self):
        """Under a name that no other test has taken, which it gives."""
        name = f"{self.name} {secrets.token_hex(3)}"
        assert self.post("/accounts/signup/", username=name, password1=PASSWORD, password2=PASSWORD).status_code == 302
        return name

    def create(self, **terms):
        return self.follow("/m/", **terms)

    def join(self, code):
        self.follow(f"/m/{code}/join/")

    def wait_in_queue(self):
        return eventually(lambda: self.post("/quick/ask/").json()["go"]).split("/")[2]

    def connect(self, code, site=None, greeted=True, **options):
        """Open a socket. Like the page, try again if it is closed because the database did not answer in time."""

        def attempt():
            wire = Wire(self, site or self.site, code, **options)
            self._wires.append(wire)
            return wire if not greeted or wire.is_greeted() else None

        return eventually(attempt)

    def hang_up(self):
        while self._wires:
            self._wires.pop().close()

    def close(self):
        self.hang_up()
        self.http.close()


class Wire:
    """One socket. It keeps all that it has received."""

    def __init__(self, visitor, site, code, kind="m", **options):
        self.visitor, self.site = visitor, site
        self.received = []
        options = {"origin": site.url, "max_queue": None, "proxy": None, "close_timeout": 1, **options}
        url = options.pop("url", site.url).replace("http", "ws", 1)
        self.socket = connect(
            f"{url}/ws/{kind}/{code}/", additional_headers={"Cookie": visitor.cookie, **site.headers}, **options
        )
        self.socket.__enter__()

    @property
    def state(self):
        return next(message for message in reversed(self.received) if message["type"] == "state")

    def is_greeted(self):
        """Wait for the first `state`. A machine that stalls for two seconds outlasts the wait for PostgreSQL's pool."""
        try:
            assert self.receive()["type"] == "state"
        except ConnectionClosed as closed:
            if closed.rcvd is None or closed.rcvd.code != Close.UNAVAILABLE:
                raise
            return False
        return True

    def send(self, kind, **fields):
        self.socket.send(json.dumps({"type": kind, **fields}))

    def receive(self, seconds=30):
        self.received.append(json.loads(self.socket.recv(seconds)))
        return self.received[-1]

    def until(self, kinds, condition=lambda message: True, seconds=30, **fields):
        """The next message of one of these types, with these fields."""
        deadline = time.monotonic() + seconds
        while True:
            message = self.receive(max(0, deadline - time.monotonic()))
            if message["type"] in kinds.split() and fields.items() <= message.items() and condition(message):
                return message

    def move(self, line, hole=1):
        self.send("move", hole=hole, moves=line)
        return self.until("ack reject error")

    def stop(self, hole=1):
        self.send("stop", hole=hole)
        return self.until("seat", seat=self.state["you"], done=True)

    def drain(self):
        """Read all that the server has sent so far."""
        self.send("ping")
        self.until("pong")
        return self.received

    def close(self):
        self.socket.close()
