"""Limit the connections that are not sockets: how long a request may take to come, and how many an address has."""

from ipaddress import ip_address
from typing import Any

from django.conf import settings
from twisted.web.http import HTTPChannel

from golfsite.middleware.proxies import is_trusted

REQUEST_SECONDS = 30  # A request has this long to begin, and as long again to arrive in full.
MAX_CONNECTIONS_PER_ADDRESS = 500

# Each address's open connections are kept in order, with the longest unused first.
_open: dict[str, dict["GuardedChannel", None]] = {}


class GuardedChannel(HTTPChannel):
    transport: Any
    _address = ""
    _is_arriving = False
    is_answering = False

    def connectionMade(self) -> None:
        self.timeOut = REQUEST_SECONDS
        super().connectionMade()  # type: ignore[no-untyped-call]
        self._address = self.transport.getPeer().host
        self._count_as_just_used()
        is_crowded = len(_open[self._address]) > MAX_CONNECTIONS_PER_ADDRESS and not is_trusted(
            ip_address(self._address)
        )
        if settings.RATE_LIMITS and is_crowded:
            # A browser does not mind losing an idle connection. If all the others are in use, the new one is dropped.
            idlest = next(each for each in _open[self._address] if not each.is_answering)
            idlest.stop_counting()
            idlest.transport.abortConnection()

    def resetTimeout(self) -> None:
        """Restart the timeout at a request's first byte alone. Twisted would at every byte, and so wait for ever."""
        if not self._is_arriving:
            self._is_arriving = True
            super().resetTimeout()  # type: ignore[no-untyped-call]

    def allContentReceived(self) -> None:
        self.is_answering = True
        super().allContentReceived()  # type: ignore[no-untyped-call]

    def requestDone(self, request: Any) -> None:
        self._is_arriving = self.is_answering = False
        self._count_as_just_used()
        super().requestDone(request)  # type: ignore[no-untyped-call]

    def connectionLost(self, reason: Any = None) -> None:
        self.stop_counting()
        super().connectionLost(reason)  # type: ignore[no-untyped-call]

    def stop_counting(self) -> None:
        others = _open.get(self._address, {})
        others.pop(self, None)
        if not others:
            _open.pop(self._address, None)

    def _count_as_just_used(self) -> None:
        self.stop_counting()
        _open.setdefault(self._address, {})[self] = None
