import errno
import fcntl
import os
import socket
import sys
import zlib
from argparse import ArgumentParser
from typing import Any

from django.conf import settings
from django.core.management import BaseCommand, CommandError
from django.db import connection

from golfsite.config import addresses
from golfsite.config.data_folder import DATA_DIR
from golfsite.config.services import without_password
from golfsite.storage.database import prepare

MAX_WORKERS = 64


class Command(BaseCommand):
    help = "Bring the database up to date and serve the site."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--host", default="127.0.0.1", help="0.0.0.0 opens the site to the local network")
        parser.add_argument("--port", type=int, default=8000, help="0 takes any free port")
        parser.add_argument("--workers", type=int, default=1, help="more than one needs REDIS_URL")

    def handle(self, *, host: str, port: int, workers: int, **options: Any) -> None:
        if not 1 <= workers <= MAX_WORKERS:
            raise CommandError(f"--workers is a number from 1 to {MAX_WORKERS}.")
        if workers > 1 and not settings.REDIS_URL:
            raise CommandError(
                "More than one worker needs REDIS_URL: without Redis, a move made through one worker "
                "would not reach a rival who is connected to another."
            )
        listener = _listen(host, port)
        _claim_the_site()
        prepare()
        served = addresses.served_origins(host, listener.getsockname()[1])
        self._introduce(served[0], host)

        os.environ["GOLF_SERVED_AT"] = ",".join(served)
        listener.set_inheritable(True)
        descriptor = str(listener.fileno())
        program = (
            ["golfsite.server.worker", descriptor]
            if workers == 1
            else ["golfsite.server.supervisor", descriptor, str(workers)]
        )
        os.execv(sys.executable, [sys.executable, "-m", *program])

    def _introduce(self, served: str, host: str) -> None:
        database = connection.settings_dict
        lines = [
            *_where_it_is(served, host),
            f"Database: {connection.display_name}, {database['NAME']}",
            f"Channel layer: Redis, at {without_password(settings.REDIS_URL)}"
            if settings.REDIS_URL
            else "Channel layer: in-process",
        ]
        self.stdout.write("\n".join(lines))
        self.stdout.flush()


def _where_it_is(served: str, host: str) -> list[str]:
    if settings.HTTPS:  # Its cookies are then secure ones, which a browser may refuse at the address served.
        return [f"Golf is at {settings.PUBLIC_URL}/", f"Its proxy must lead to {served}"]
    if settings.HAS_PUBLIC_URL:
        return [f"Golf is at {served}/ and, for everyone else, at {settings.PUBLIC_URL}/"]
    lines = [f"Golf is at {served}/"]
    if host == addresses.EVERY_INTERFACE:
        lines.append("Phones on the same network can open that address.")
    elif addresses.host_of(served) in addresses.LOOPBACK_HOSTS:
        lines.append("Only this computer can open it. For the local network, use the host 0.0.0.0.")
    return lines


def _listen(host: str, port: int) -> socket.socket:
    """Daphne takes over a listening socket on IPv4 only."""
    try:
        listener = socket.create_server((host, port), backlog=2048)
    except OverflowError as error:
        raise CommandError("A port is a number from 0 to 65535.") from error
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            raise CommandError(
                f"Port {port} is already in use. Stop what is using it, or choose another: "
                f"`make run PORT={port + 1}` or `golfsite serve --port {port + 1}`."
            ) from error
        raise CommandError(f"Cannot listen on {host}:{port}, which must be an IPv4 address here: {error}") from error
    listener.setblocking(False)
    return listener


def _claim_the_site() -> None:
    """Until this process ends. Servers share a site only through Redis."""
    database = repr([str(connection.settings_dict[part]) for part in ("HOST", "PORT", "NAME")])
    lock = os.open(DATA_DIR / f"serve-{zlib.crc32(database.encode()):x}.lock", os.O_CREAT | os.O_RDWR, 0o600)
    os.set_inheritable(lock, True)
    try:
        fcntl.flock(lock, (fcntl.LOCK_SH if settings.REDIS_URL else fcntl.LOCK_EX) | fcntl.LOCK_NB)
    except BlockingIOError as error:
        raise CommandError(
            f"Another server is using {DATA_DIR}. Stop it, give both the same REDIS_URL, "
            "or set GOLF_DATA_DIR for a separate site."
        ) from error
