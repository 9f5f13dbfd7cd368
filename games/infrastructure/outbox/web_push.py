"""Hand a message to a browser's push service: RFC 8030, encrypted by RFC 8291 and signed by RFC 8292."""

import ssl
import time
from contextlib import closing
from email.utils import parseaddr
from functools import cache, lru_cache
from http import HTTPStatus
from http.client import HTTPConnection, HTTPException, HTTPSConnection
from typing import NamedTuple
from urllib.parse import urlsplit

import http_ece
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat
from django.conf import settings
from django.utils.crypto import salted_hmac
from django.utils.http import urlsafe_base64_decode, urlsafe_base64_encode
from py_vapid import Vapid

from games.infrastructure.outbox.retries import Failure
from games.models import Subscription

WAIT_SECONDS = 10
SIGNED_FOR_HOURS = 12  # The RFC allows 24. Apple asks that a token be renewed no more than once an hour.
CURVE = ec.SECP256R1()


class Message(NamedTuple):
    content: bytes
    topic: str  # The service replaces a message on the same topic that it has yet to deliver.
    kept_seconds: int  # The service keeps it this long for a device that it cannot reach.
    is_urgent: bool


@cache
def _private_key() -> ec.EllipticCurvePrivateKey:
    """Derive the key from the site's secret key, so that every worker and every restored backup has the same one."""
    seed = int(salted_hmac("web push", "signing key", algorithm="sha512").hexdigest(), 16)
    return ec.derive_private_key(1 + seed % (CURVE.group_order - 1), CURVE)


def public_key() -> str:
    """Return the key that a browser subscribes with, in base64url."""
    point = _private_key().public_key().public_bytes(Encoding.X962, PublicFormat.UncompressedPoint)
    return urlsafe_base64_encode(point)


def send(subscription: Subscription, message: Message) -> Failure | None:
    """Make one try. A redirect is a failure, since it could lead anywhere."""
    body = http_ece.encrypt(
        message.content,
        private_key=ec.generate_private_key(CURVE),
        dh=urlsafe_base64_decode(subscription.p256dh),
        auth_secret=urlsafe_base64_decode(subscription.auth),
    )
    headers = {
        "Authorization": _authorization(subscription.origin, hour=int(time.time() // 3600)),
        "Content-Encoding": "aes128gcm",
        "Content-Type": "application/octet-stream",
        "TTL": str(message.kept_seconds),
        "Topic": message.topic,
        "Urgency": "high" if message.is_urgent else "normal",
    }
    try:
        with closing(_connect(subscription.origin)) as link:
            link.request("POST", subscription.endpoint.removeprefix(subscription.origin), body, headers)
            answer = link.getresponse()
    except (OSError, HTTPException) as error:
        return Failure(f"{type(error).__name__}: {error}")
    return _failure_of(answer.status, answer.getheader("Retry-After", ""))


def _connect(origin: str) -> HTTPConnection:
    parts = urlsplit(origin)
    if parts.scheme == "http":
        return HTTPConnection(parts.netloc, timeout=WAIT_SECONDS)
    return HTTPSConnection(parts.netloc, timeout=WAIT_SECONDS, context=_tls())


_tls = cache(ssl.create_default_context)


@lru_cache(maxsize=64)
def _authorization(origin: str, hour: int) -> str:
    contact = f"mailto:{parseaddr(settings.DEFAULT_FROM_EMAIL)[1]}"
    claims = {"aud": origin, "sub": contact, "exp": (hour + SIGNED_FOR_HOURS) * 3600}
    # The library's own check would refuse the address of a site whose name has no dot.
    return str(Vapid(_private_key(), {"no-strict": True}).sign(claims)["Authorization"])


def _failure_of(status: int, retry_after: str) -> Failure | None:
    if HTTPStatus.OK <= status < HTTPStatus.MULTIPLE_CHOICES:
        return None
    may_pass = status == HTTPStatus.TOO_MANY_REQUESTS or status >= HTTPStatus.INTERNAL_SERVER_ERROR
    return Failure(
        f"It answered {status}.",
        is_final=not may_pass,
        is_gone=status in (HTTPStatus.NOT_FOUND, HTTPStatus.GONE),
        least_pause_ms=1000 * int(retry_after[:9]) if retry_after.isdecimal() else 0,
    )
