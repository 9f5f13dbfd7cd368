"""The settings of each database that the site can use."""

from pathlib import Path
from typing import Any

import environ

from golfsite.secret_urls import parsed

EXAMPLE = "postgres://user:password@host/name"


def sqlite(file: Path) -> dict[str, Any]:
    options = {
        # With anything less than FULL, a power cut can lose moves that were acknowledged. So it can on macOS without
        # fullfsync, since a plain fsync there leaves them in the drive's cache.
        "init_command": "PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL; PRAGMA fullfsync=ON",
        "transaction_mode": "IMMEDIATE",
        "timeout": 10,
    }
    return {"ENGINE": "django.db.backends.sqlite3", "NAME": file, "OPTIONS": options}


def from_url(url: str) -> dict[str, Any]:
    if url.startswith("sqlite:///"):
        return sqlite(environ.Env.db_url_config(url)["NAME"])
    if not url.startswith(("postgres://", "postgresql://")):
        raise ValueError(f"it must look like {EXAMPLE}")
    database = parsed(url, environ.Env.db_url_config, EXAMPLE)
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


def limit_idle_transactions(connection: Any, **signal: Any) -> None:
    """A machine that dies in mid-transaction must not keep its matches locked. PgBouncer refuses this at the start."""
    if connection.vendor == "postgresql":
        connection.connection.execute("SET idle_in_transaction_session_timeout = '20s'", prepare=False)
