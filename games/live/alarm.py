"""An alarm is a timer that goes by the game's clock."""

import asyncio
from collections.abc import Callable

from games.core import clock


class Alarm:
    __slots__ = ("_moment", "_ring", "_timer")

    def __init__(self, ring: Callable[[], None]) -> None:
        self._ring = ring
        self._moment: int | None = None
        self._timer: asyncio.TimerHandle | None = None

    @property
    def is_set(self) -> bool:
        return self._moment is not None

    def set(self, moment: int | None) -> None:
        """Set the alarm for a moment, in place of the one before. None turns it off."""
        if moment == self._moment:
            return
        if self._timer:
            self._timer.cancel()
        self._moment = moment
        if moment is not None:
            # Wait one more millisecond, since the game's clock rounds down.
            self._timer = asyncio.get_running_loop().call_later((moment - clock.now() + 1) / 1000, self._go_off)

    def _go_off(self) -> None:
        self._moment = self._timer = None
        self._ring()
