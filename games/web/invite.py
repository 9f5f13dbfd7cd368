"""An invite is the link that brings a friend in, with its QR code."""

import ipaddress
from dataclasses import dataclass
from functools import lru_cache
from typing import Literal
from urllib.parse import urlsplit

import segno
from django.conf import settings
from django.utils.safestring import SafeString, mark_safe
from django.utils.translation import gettext as _


@lru_cache(maxsize=256)
def _qr_code_of(link: str, title: str) -> SafeString:
    """Choosing a code's mask takes a third of a lobby's time, and a lobby's link is drawn again and again."""
    return mark_safe(segno.make_qr(link, error="m").svg_inline(border=3, light="#fff", omitsize=True, title=title))


@dataclass(frozen=True)
class Invite:
    path: str

    @property
    def link(self) -> str:
        return f"{settings.PUBLIC_URL}{self.path}"

    @property
    def site(self) -> str:
        """Return the site's address as a person would type it, without the scheme."""
        return urlsplit(settings.PUBLIC_URL).netloc

    @property
    def qr_code(self) -> SafeString:
        return _qr_code_of(self.link, _("QR code of the link"))

    @property
    def reach(self) -> Literal["computer", "network", "anywhere"]:
        """Say from where the link can be opened: this computer, the local network, or anywhere."""
        hostname = urlsplit(settings.PUBLIC_URL).hostname or ""
        try:
            ip = ipaddress.ip_address(hostname)
        except ValueError:
            if hostname == "localhost" or hostname.endswith(".localhost"):
                return "computer"
            return (
                "network" if "." not in hostname or hostname.endswith((".local", ".lan", ".home.arpa")) else "anywhere"
            )
        if ip.is_loopback:
            return "computer"
        return "anywhere" if ip.is_global else "network"
