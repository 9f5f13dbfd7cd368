"""Daphne, with the guards in place and a clean stop."""

from typing import Any

from daphne.server import Server  # first, since importing it installs Daphne's reactor
from twisted.internet import defer
from twisted.logger import STDLibLogObserver, globalLogPublisher

from games.live.process import live
from golfsite.connections import GuardedChannel
from golfsite.guards import MAX_FRAME, GuardedRequest, GuardedSocket

GOING_AWAY = 1001
GRACE_SECONDS = 0.5  # for the moves and the pages that are under way
PING_SECONDS = 45  # within the minute after which most proxies drop a silent connection


class SiteServer(Server):  # type: ignore[misc]
    def __init__(self, application: Any, descriptor: int) -> None:
        super().__init__(
            application,
            endpoints=[f"fd:fileno={descriptor}"],
            ping_interval=PING_SECONDS,
            websocket_max_message_size=MAX_FRAME,
            websocket_max_frame_size=MAX_FRAME,
            ready_callable=self._fit_guards,
        )

    def _fit_guards(self) -> None:
        self.ws_factory.protocol = GuardedSocket
        self.ws_factory.failByDrop = False  # so that a frame that is too large gets its close code
        # Daphne sends Twisted's own errors nowhere.
        globalLogPublisher.addObserver(STDLibLogObserver())  # type: ignore[arg-type]
        self.http_factory.protocol = GuardedChannel
        build = self.http_factory.buildProtocol

        def build_guarded(address: Any) -> Any:
            channel = build(address)
            channel.requestFactory = GuardedRequest
            return channel

        self.http_factory.buildProtocol = build_guarded

    def kill_all_applications(self) -> Any:
        """Daphne calls this as it stops. Its own version cancels everything at once, and tells no socket why."""
        for listener in self.listeners:
            listener.addCallback(lambda port: port and port.stopListening())
        for connection in list(self.connections):
            if isinstance(connection, GuardedSocket) and connection.state == connection.STATE_OPEN:
                connection.sendCloseFrame(code=GOING_AWAY)
        return defer.Deferred.fromFuture(live.stop(GRACE_SECONDS))

    def listen_success(self, port: Any) -> Any:
        return port
