"""Put a bound on what Daphne queues as it comes in and on what it buffers as it goes out."""

import socket
from typing import Any

from daphne.http_protocol import WebRequest
from daphne.ws_protocol import WebSocketProtocol
from django.conf import settings

from games.core.protocol.outbound import Close
from games.live.usage import usage
from golfsite.server.rate_limit import BURST, FrameRateLimit, cost_of

MAX_FRAME = 64 * 1024  # Daphne applies it to what it sends too. A whole state is a few kilobytes.
MAX_QUEUED = 2 * BURST
SEND_BUFFER = 64 * 1024  # This is the system's buffer. Twisted reports a stall once it holds as much again.
TOO_LARGE = (
    b"HTTP/1.1 413 Content Too Large\r\nConnection: close\r\nContent-Length: 26\r\n\r\nThe request is too large.\n"
)


class GuardedSocket(WebSocketProtocol):  # type: ignore[misc]
    _is_cut = False

    def __init__(self) -> None:
        super().__init__()
        self._rate_limit = FrameRateLimit()

    def onOpen(self) -> None:
        self.transport.getHandle().setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, SEND_BUFFER)
        self.transport.unregisterProducer()  # This frees the HTTP channel that the socket began as.
        self.transport.registerProducer(_CutOffWhenStalled(self.transport), streaming=True)

    def onFrameBegin(self) -> None:
        """Count frames against the rate, and not messages, so that pings and fragments count too."""
        super().onFrameBegin()
        cost = cost_of(self.current_frame.length)
        is_too_fast = not self._rate_limit.spend(cost) or self.application_queue.qsize() * cost > MAX_QUEUED
        if settings.RATE_LIMITS and is_too_fast:
            self._is_cut = True
            usage.cut_off += 1
            self.transport.stopReading()
            self.sendClose(Close.TOO_FAST.value)  # Autobahn drops the connection when this gets no reply.

    def processData(self) -> bool:
        return not self._is_cut and super().processData()


class _CutOffWhenStalled:
    """Drop a socket whose reader has fallen behind, which Twisted reports as a pause. Its page will reconnect."""

    def __init__(self, transport: Any) -> None:
        self._transport, self._is_cut = transport, False

    def pauseProducing(self) -> None:
        if not self._is_cut:
            self._is_cut = True
            usage.cut_off += 1
            self._transport.abortConnection()

    def resumeProducing(self) -> None:
        pass

    stopProducing = resumeProducing


class GuardedRequest(WebRequest):  # type: ignore[misc]
    """Refuse a large body as it arrives. Django has the same limit, but applies it only once it has the whole body."""

    _received = 0

    def handleContentChunk(self, data: bytes) -> None:
        before, self._received = self._received, self._received + len(data)
        if self._received <= settings.DATA_UPLOAD_MAX_MEMORY_SIZE:
            super().handleContentChunk(data)
        elif before <= settings.DATA_UPLOAD_MAX_MEMORY_SIZE:
            self.channel.transport.write(TOO_LARGE)
            self.channel.loseConnection()

    def process(self) -> Any:
        if self._received > settings.DATA_UPLOAD_MAX_MEMORY_SIZE:
            return None
        channel, processing = self.channel, super().process()
        if self.transport is None:  # The connection has become a socket, and the channel will hear no more of it.
            channel.stop_counting()
        return processing
