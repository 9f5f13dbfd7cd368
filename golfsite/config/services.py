"""Turn the URLs of the database, the mail server, Redis and the push services into settings.

Such a URL may hold a password, so no message about one repeats any part of it.
"""

import re
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

import environ
from django.core.exceptions import ImproperlyConfigured

from golfsite.config.addresses import origin

DATABASE_EXAMPLE = "postgres://user:password@host/name"
# Mail on this port uses TLS from the start (RFC 8314). django-environ would take `smtps` for STARTTLS even there.
IMPLICIT_TLS_PORT = 465
# A parser takes `user:12/ab@host` for a host, a port and a path.
SLASH_IN_THE_PASSWORD = re.compile(r"\w[\w+]*://[^/@]*:[^/@]*/[^?]*@")
# These serve Chrome and its kin, Firefox, Safari and Edge.
PUSH_SERVICES = (
    "https://fcm.googleapis.com",
    "https://jmt17.google.com",
    "https://updates.push.services.mozilla.com",
    "https://*.push.apple.com",
    "https://*.notify.windows.com",
)
SESSION_SETTINGS = (
    # A transaction whose machine has died is ended, so that its matches do not stay locked.
    "idle_in_transaction_session_timeout = '20s'",
    # PostgreSQL would compile a query on a large table, which takes a hundred times as long as running it.
    "jit = off",
    # Every cursor is read to its end. A plan that hurries the first rows can be quadratic.
    "cursor_tuple_fraction = 1",
)


def sqlite_database(file: Path) -> dict[str, Any]:
    options = {
        # With anything less than FULL, a power cut can lose moves that were acknowledged. So it can on macOS without
        # fullfsync, since a plain fsync there leaves them in the drive's cache.
        "init_command": "PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL; PRAGMA fullfsync=ON",
        "transaction_mode": "IMMEDIATE",
        "timeout": 10,
    }
    return {"ENGINE": "django.db.backends.sqlite3", "NAME": file, "CONN_MAX_AGE": None, "OPTIONS": options}


def database_from_url(url: str) -> dict[str, Any]:
    if url.startswith("sqlite:///"):
        return sqlite_database(environ.Env.db_url_config(url)["NAME"])
    if not url.startswith(("postgres://", "postgresql://")):
        raise ValueError(f"it must look like {DATABASE_EXAMPLE}")
    database = parse_privately(url, environ.Env.db_url_config, DATABASE_EXAMPLE)
    options = {
        # The pool's pauses between tries double, so it must give up soon for the next request to try afresh.
        "pool": {"min_size": 2, "max_size": 16, "timeout": 2, "reconnect_timeout": 1},
        "connect_timeout": 3,
        "tcp_user_timeout": 10_000,
        # Planning the query that reads a table costs more than running it.
        "server_side_binding": True,
        "prepare_threshold": 2,
    }
    return database | {"CONN_HEALTH_CHECKS": True, "OPTIONS": options | database.get("OPTIONS", {})}


def set_up_the_session(connection: Any, **signal: Any) -> None:
    """Give a connection to PostgreSQL the site's settings. PgBouncer would refuse them as options of the connection."""
    if connection.vendor == "postgresql":
        connection.connection.execute("; ".join(f"SET {each}" for each in SESSION_SETTINGS), prepare=False)


def mail_from_url(url: str) -> dict[str, Any]:
    mail = parse_privately(url, environ.Env.email_url_config, "smtp+tls://user:password@host:587")
    if mail["EMAIL_BACKEND"] == "django.core.mail.backends.smtp.EmailBackend":
        mail["EMAIL_BACKEND"] = "games.infrastructure.outbox.smtp.EmailBackend"
    if mail["EMAIL_PORT"] == IMPLICIT_TLS_PORT:
        mail |= {"EMAIL_USE_TLS": False, "EMAIL_USE_SSL": True}
    return mail


def push_services_from(text: str) -> list[str]:
    """Read a list of origins, in which * stands for part of a name. Empty means the browsers' own, and off none."""
    entries = text.lower().replace(",", " ").split()
    if entries == ["off"]:
        return []
    return [origin(entry) for entry in entries] or list(PUSH_SERVICES)


def parse_privately(url: str, parse: Callable[[str], dict[str, Any]], example: str) -> dict[str, Any]:
    """Parse a URL, and replace any complaint of the parser's, which would quote what it could not read."""
    with suppress(ValueError, ImproperlyConfigured):
        if not SLASH_IN_THE_PASSWORD.match(url):
            return parse(url)
    raise ValueError(f"it must look like {example}. In a password, write / as %2F, ? as %3F, # as %23 and [ as %5B")


def without_password(url: str) -> str:
    parts = urlsplit(url)
    return parts.netloc.rpartition("@")[2] + parts.path
