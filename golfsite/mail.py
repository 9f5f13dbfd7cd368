"""The settings of the mail server."""

from typing import Any

import environ

from golfsite.secret_urls import parsed

TLS_FROM_THE_START = 465  # RFC 8314. django-environ would take `smtps` for STARTTLS even there.


def from_url(url: str) -> dict[str, Any]:
    mail = parsed(url, environ.Env.email_url_config, "smtp+tls://user:password@host:587")
    if mail["EMAIL_PORT"] == TLS_FROM_THE_START:
        mail |= {"EMAIL_USE_TLS": False, "EMAIL_USE_SSL": True}
    return mail
