"""Run Daphne with the site's limits in place, and stop it cleanly."""

from typing import Any

from daphne.server import Server, twisted_loop  # It comes first, since importing it installs Daphne's reactor.
from twisted.internet import defer
from twisted.logger import STDLibLogObserver, globalLogPublisher

from games.live.process import live
from golfsite.server.connections import GuardedChannel
from golfsite.server.guards import MAX_FRAME, GuardedRequest, GuardedSocket
from golfsite.server.signals import stop_signals

GOING_AWAY = 1001
GRACE_SECONDS = 0.5  # The moves and the pages that are under way have this long to finish.
PING_SECONDS = 45  # Most proxies drop a connection that has been silent for a minute.


class SiteServer(Server):  # type: ignore[misc]
    def __init__(self, application: Any, descriptor: int) -> None:
        super().__init__(
            application,
            endpoints=[f"fd:fileno={descriptor}"],
            ping_interval=PING_SECONDS,
            websocket_max_message_size=MAX_FRAME,
            websocket_max_frame_size=MAX_FRAME,
            ready_callable=self._install_guards,
            signal_handlers=False,
        )
        self._is_stopping = False
        for each in stop_signals():
            twisted_loop.add_signal_handler(each, self._stop_once)

    def _stop_once(self) -> None:
        """Begin to stop. Ctrl-C reaches a worker twice, by the terminal and by its parent, which Twisted would log."""
        if not self._is_stopping:
            self._is_stopping = True
            self.stop()

    def _install_guards(self) -> None:
        self.ws_factory.protocol = GuardedSocket
        self.ws_factory.failByDrop = False  # This way a frame that is too large gets its close code.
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
        """Tell each socket that the server is stopping, and let work finish. Daphne's own method cancels it all."""
        for listener in self.listeners:
            listener.addCallback(lambda port: port and port.stopListening())
        for connection in list(self.connections):
            if isinstance(connection, GuardedSocket) and connection.state == connection.STATE_OPEN:
                connection.sendCloseFrame(code=GOING_AWAY)
        return defer.Deferred.fromFuture(live.stop(GRACE_SECONDS))

    def listen_success(self, port: Any) -> Any:
        return port
