"""The site under `daphne golfsite.asgi:application`."""

import subprocess
import sys
from contextlib import suppress

import pytest
from websockets.exceptions import ConnectionClosed

from tests.support.deals import DEAL, RUN
from tests.support.programs import eventually, free_port, listens
from tests.support.site import Site


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    site = Site(tmp_path_factory.mktemp("plain"), GOLF_RATE_LIMITS="on")
    site.manage("migrate")
    site.manage("collectstatic", "--noinput")
    site.port = free_port()
    command = [sys.executable, "-m", "daphne", "-v", "0", "--port", str(site.port), "golfsite.asgi:application"]
    with subprocess.Popen(command, env=site.environment | {"DJANGO_SETTINGS_MODULE": "golfsite.settings"}) as daphne:
        try:
            eventually(lambda: listens(site.port))
            yield site
        finally:
            site.hang_up()
            daphne.kill()


def test_a_race_can_be_played(site):
    _, ann, bob = site.race(deal=DEAL)
    ann.move(RUN)
    assert bob.until("seat")["moves"] == RUN


def test_a_flood_is_cut_off(site):
    ann = site.visitor()
    wire = ann.connect(ann.create())
    with suppress(ConnectionClosed):
        for _ in range(1000):
            wire.send("ping")
    with pytest.raises(ConnectionClosed) as closed:
        wire.until("nothing", seconds=10)
    assert closed.value.rcvd.code == 4429


def test_a_body_that_is_too_large_is_refused(site):
    assert site.visitor().post("/m/", name="x" * 70_000).status_code == 413
