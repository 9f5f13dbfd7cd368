"""Bounds on a connection that is not yet a socket: how long a request may take to come, and how many an address has."""

from ipaddress import ip_address
from typing import Any

from django.conf import settings
from twisted.web.http import HTTPChannel

from golfsite.proxies import is_trusted

REQUEST_SECONDS = 30  # for a request to begin, and again for all of it to arrive
FOR_AN_ADDRESS = 500

_open: dict[str, dict["GuardedChannel", None]] = {}  # by address, with the longest unused first


class GuardedChannel(HTTPChannel):
    transport: Any
    _address = ""
    _is_arriving = False

    def connectionMade(self) -> None:
        self.timeOut = REQUEST_SECONDS
        super().connectionMade()  # type: ignore[no-untyped-call]
        self._address = self.transport.getPeer().host
        self._count_in()
        is_crowded = len(_open[self._address]) > FOR_AN_ADDRESS and not is_trusted(ip_address(self._address))
        if settings.RATE_LIMITS and is_crowded:
            # A browser does not mind losing one that it is not using. If all are in use, that is this one.
            idlest = next(each for each in _open[self._address] if not each._handlingRequest)
            idlest.count_out()
            idlest.transport.abortConnection()

    def resetTimeout(self) -> None:
        """Twisted calls this for every byte, so that a request could take for ever. Only the first one counts."""
        if not self._is_arriving:
            self._is_arriving = True
            super().resetTimeout()  # type: ignore[no-untyped-call]

    def requestDone(self, request: Any) -> None:
        self._is_arriving = False
        self._count_in()
        super().requestDone(request)  # type: ignore[no-untyped-call]

    def connectionLost(self, reason: Any = None) -> None:
        self.count_out()
        super().connectionLost(reason)  # type: ignore[no-untyped-call]

    def count_out(self) -> None:
        others = _open.get(self._address, {})
        others.pop(self, None)
        if not others:
            _open.pop(self._address, None)

    def _count_in(self) -> None:
        self.count_out()
        _open.setdefault(self._address, {})[self] = None
