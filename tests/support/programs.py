"""Find the outside programs that tests use, and wait for what they do."""

import shutil
import socket
import time
from contextlib import contextmanager

import psutil

_may_start_servers = True


class Missing(Exception):
    pass


@contextmanager
def servers_allowed(is_allowed):
    global _may_start_servers
    before, _may_start_servers = _may_start_servers, is_allowed
    try:
        yield
    finally:
        _may_start_servers = before


def check_that_servers_are_allowed():
    """Whatever starts a server or a browser calls this first, so that no slow test gets into `make quick`."""
    assert _may_start_servers, "This test starts a server or a browser. Mark it with `pytest.mark.server`."


def program(*names):
    for name in names:
        if path := shutil.which(name):
            return path
    raise Missing(f"{names[0]} is not installed")


def chromium_options():
    flags = ["--disable-background-networking", "--disable-component-update", "--disable-sync", "--disable-quic"]
    return {"executable_path": program("chromium", "chromium-browser", "google-chrome"), "args": flags}


def headless_shell_options():
    """Chromium's engine without its windows and toolbars, which cost more to open than most tests' pages do."""
    options = chromium_options()
    return options | {"executable_path": shutil.which("chromium-headless-shell") or options["executable_path"]}


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


def listens(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


def eventually(condition, seconds=30):
    """The condition's first true value. The limit only stops a failing test from hanging."""
    deadline = time.monotonic() + seconds
    while not (value := condition()):
        assert time.monotonic() < deadline, "waited in vain"
        time.sleep(0.03)
    return value


def is_alive(process):
    try:
        return process.status() != psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return False
