"""What the site believes of a proxy, and what it keeps out of its logs."""

import asyncio
import logging
import socket
from concurrent.futures import ThreadPoolExecutor
from ipaddress import ip_network

import pytest

from golfsite.config import addresses
from golfsite.config.logs import OnceAMinuteFilter, RedactingFormatter
from golfsite.middleware.proxies import BehindProxies


@pytest.mark.parametrize(
    ("peer", "forwarded", "client"),
    [
        ("203.0.113.9", "192.0.2.1", "203.0.113.9"),
        ("10.0.0.1", "192.0.2.66, 192.0.2.1", "192.0.2.1"),
        ("10.0.0.1", "192.0.2.66, 192.0.2.1, 10.0.0.2", "192.0.2.1"),
        ("10.0.0.1", "nonsense", "10.0.0.1"),
        ("10.0.0.1", "2001:db8:1:2:3:4:5:6", "2001:db8:1:2::"),
    ],
)
def test_a_forwarded_address_counts_only_from_a_named_proxy(settings, peer, forwarded, client):
    settings.TRUSTED_PROXIES = [ip_network("10.0.0.0/8")]
    scope = {"type": "http", "client": [peer, 1], "headers": [(b"x-forwarded-for", forwarded.encode())]}
    seen = []

    async def application(scope, receive, send):
        seen.append(scope["client"][0])

    with ThreadPoolExecutor() as threads:  # Playwright may be keeping a loop in this thread
        threads.submit(asyncio.run, BehindProxies(application)(scope, None, None)).result()
    assert seen == [client]


@pytest.mark.parametrize(
    "line",
    [
        "Error: /m/secret234/review/",
        "path='/ws/m/secret234/'",
        "/accounts/reset/Mg/secret234/",
        "redis://:secret234@host",
    ],
)
def test_a_log_line_gives_no_key_away(line):
    assert "secret234" not in RedactingFormatter().format(logging.makeLogRecord({"msg": line}))


def test_a_fault_that_repeats_is_one_line_with_its_cause():
    brief, cause = OnceAMinuteFilter(), ConnectionError("refused")
    records = [logging.makeLogRecord({"msg": "It is down", "exc_info": (ConnectionError, cause, None)}) for _ in "123"]
    assert [RedactingFormatter().format(record) for record in records if brief.filter(record)] == [
        "It is down: refused"
    ]


@pytest.mark.parametrize("name", ["anns-mac", "anns-mac.local"])
def test_a_computer_is_offered_by_its_local_name(monkeypatch, name):
    monkeypatch.setattr(socket, "gethostname", lambda: name)
    assert addresses.served_origins(addresses.EVERY_INTERFACE, 8000)[-1] == "http://anns-mac.local:8000"
