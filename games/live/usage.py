"""Count what this process has open and has done, for its limits and for the metrics."""

import time
from collections import Counter

from django.conf import settings

SOCKETS_FOR_A_PLAYER, SOCKETS_FOR_AN_ADDRESS = 20, 1_200  # An entrant who is practising has two.


class Usage:
    def __init__(self) -> None:
        self.sockets = self.moves = self.commits = self.cut_off = 0
        self.processes = 1  # of the whole site
        self._open: Counter[str | int | None] = Counter()

    def admit(self, address: str, player_id: int | None) -> bool:
        """Count a new socket. Give False instead if its address or its player has too many open."""
        crowded = self._open[address] >= SOCKETS_FOR_AN_ADDRESS or self._open[player_id] >= SOCKETS_FOR_A_PLAYER
        if crowded and settings.RATE_LIMITS:
            return False
        self._count(address, player_id, 1)
        return True

    def release(self, address: str, player_id: int | None) -> None:
        self._count(address, player_id, -1)

    def figures(self) -> dict[str, float]:
        counts = {"sockets": self.sockets, "moves": self.moves, "commits": self.commits, "cut_off": self.cut_off}
        return {**counts, "cpu_seconds": time.process_time()}

    def _count(self, address: str, player_id: int | None, change: int) -> None:
        self.sockets += change
        for who in (address, player_id) if player_id else (address,):
            self._open[who] += change
            if not self._open[who]:
                del self._open[who]


usage = Usage()
