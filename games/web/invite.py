"""The link that brings a friend in."""

import ipaddress
from dataclasses import dataclass
from typing import Literal
from urllib.parse import urlsplit

import segno
from django.conf import settings
from django.utils.safestring import SafeString, mark_safe
from django.utils.translation import gettext as _


@dataclass(frozen=True)
class Invite:
    path: str

    @property
    def link(self) -> str:
        return f"{settings.PUBLIC_URL}{self.path}"

    @property
    def site(self) -> str:
        """As it is typed."""
        return urlsplit(settings.PUBLIC_URL).netloc

    @property
    def qr_code(self) -> SafeString:
        code = segno.make_qr(self.link, error="m")
        return mark_safe(code.svg_inline(border=3, light="#fff", omitsize=True, title=_("QR code of the link")))

    @property
    def reach(self) -> Literal["computer", "network", "anywhere"]:
        """From where the link can be opened."""
        host = urlsplit(settings.PUBLIC_URL).hostname or ""
        try:
            ip = ipaddress.ip_address(host)
        except ValueError:
            if host == "localhost" or host.endswith(".localhost"):
                return "computer"
            return "network" if "." not in host or host.endswith((".local", ".lan", ".home.arpa")) else "anywhere"
        if ip.is_loopback:
            return "computer"
        return "anywhere" if ip.is_global else "network"
