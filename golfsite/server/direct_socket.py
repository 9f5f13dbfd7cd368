"""Take the shortest way between a socket and its frames, since a move is one frame in and two or more out."""

from daphne.ws_protocol import WebSocketProtocol


class DirectSocket(WebSocketProtocol):  # type: ignore[misc]
    def dataReceived(self, data: bytes) -> None:
        """Leave out Autobahn's debug line, which it colours even when nothing logs it."""
        self._dataReceived(data)

    def sendData(self, data: bytes, sync: bool = False, chopsize: int | None = None) -> None:
        """Write at once if nothing is waiting. Twisted would first ask the event loop, which costs more."""
        transport = self.transport
        is_behind = self.send_queue or transport.dataBuffer or transport._tempDataBuffer
        if transport.connected and not (is_behind or transport._aborting):
            written = transport.writeSomeData(data)
            if isinstance(written, int):
                data = data[written:]
        if data:  # Twisted keeps what did not fit, and deals with a connection that has failed.
            super().sendData(data, sync, chopsize)
