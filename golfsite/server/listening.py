"""Take the site's port in two steps, so that a wrong one is refused at once and no visitor hangs during an upgrade."""

import errno
import socket
from collections.abc import Iterator
from contextlib import contextmanager

from django.core.management import CommandError

BACKLOG = 2048


def bind(host: str, port: int) -> socket.socket:
    """Return a socket that has the port and still refuses connections. Daphne takes one over on IPv4 only."""
    listener = socket.socket(socket.AF_INET, socket.SOCK_STREAM)
    listener.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
    with _explaining_errors(host, port):
        listener.bind((host, port))
    return listener


def listen(listener: socket.socket) -> None:
    """Begin to take connections. On Linux this fails if another program has begun to listen since `bind`."""
    with _explaining_errors(*listener.getsockname()):
        listener.listen(BACKLOG)
    listener.setblocking(False)


@contextmanager
def _explaining_errors(host: str, port: int) -> Iterator[None]:
    try:
        yield
    except OverflowError as error:
        raise CommandError("A port is a number from 0 to 65535.") from error
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            raise CommandError(
                f"Port {port} is already in use. Stop what is using it, or choose another: "
                f"`make run PORT={port + 1}` or `golfsite serve --port {port + 1}`."
            ) from error
        raise CommandError(f"Cannot listen on {host}:{port}, which must be an IPv4 address here: {error}") from error
