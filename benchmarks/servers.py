"""The servers that are measured, behind one interface."""

import secrets
import subprocess
import sys
import time
from contextlib import contextmanager
from typing import NamedTuple

import psutil

from tests.support.programs import eventually, free_port, listens
from tests.support.site import Site


class Pairing(NamedTuple):
    url: str
    cookies: list[str]


def cpu_seconds(pid):
    """Of a process and all that it has started."""
    parent = psutil.Process(pid)
    return sum(sum(process.cpu_times()[:4]) for process in (parent, *parent.children(recursive=True)))


def wait_until_idle(pid):
    """A new site spends its first seconds finding a stock of deals."""
    before = -1
    while (now := cpu_seconds(pid)) - before > 0.3:
        before = now
        time.sleep(3)


class Golf:
    name = "golfsite"
    has_lobby = True

    def __init__(self, site):
        self.site = site
        self.pid = site.process.pid

    def pair(self, deal):
        host, friend = self.site.visitor("Ann"), self.site.visitor("Bob")
        code = host.create(deal=deal, seconds=1800)
        friend.join(code)
        pairing = Pairing(f"ws://127.0.0.1:{self.site.port}/ws/m/{code}/", [host.cookie, friend.cookie])
        self.site.hang_up()
        return pairing


class Relay:
    name = "bare relay"
    has_lobby = False

    def __init__(self, pid, port):
        self.pid, self.port = pid, port

    def pair(self, deal):
        return Pairing(f"ws://127.0.0.1:{self.port}/{secrets.token_hex(4)}/", ["", ""])


@contextmanager
def golf(folder, **variables):
    with Site(folder, true_clock=True, **variables) as site:
        wait_until_idle(site.process.pid)
        yield Golf(site)
        assert "Traceback" not in site.log, site.log


@contextmanager
def daphne(application, environment=None):
    port = free_port()
    command = [sys.executable, "-m", "daphne", "--verbosity", "0", "--port", str(port), application]
    with subprocess.Popen(command, env=environment) as process:
        try:
            eventually(lambda: listens(port))
            yield process.pid, port
        finally:
            process.kill()


@contextmanager
def relay():
    with daphne("benchmarks.relay:application") as (pid, port):
        yield Relay(pid, port)
