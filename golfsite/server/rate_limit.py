"""Limit how fast one socket may send."""

import time

FRAMES_A_SECOND, BURST = 40, 240


def cost_of(size: int) -> int:
    """Count a frame of this size once, and once more for each kilobyte that it holds."""
    return 1 + size // 1024


class FrameRateLimit:
    __slots__ = ("_counted_at", "_left")

    def __init__(self) -> None:
        self._left: float = BURST
        self._counted_at = 0.0

    def spend(self, cost: int) -> bool:
        """Take the cost from what the socket may still send, and say whether that much was left."""
        now = time.monotonic()
        self._left = min(BURST, self._left + (now - self._counted_at) * FRAMES_A_SECOND) - cost
        self._counted_at = now
        return self._left >= 0
