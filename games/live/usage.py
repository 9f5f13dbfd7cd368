"""Count what this process has open and has done, for its limits and for the metrics."""

import time
from collections import Counter

from django.conf import settings
from django.db.models import F

from games.core import clock
from games.infrastructure.jobs import QUEUES
from games.models import DailyCounts

SOCKETS_FOR_A_PLAYER, SOCKETS_FOR_AN_ADDRESS = 20, 1_200  # An entrant who is practising has two.


class Usage:
    def __init__(self) -> None:
        self.sockets = self.moves = self.commits = self.cut_off = 0
        self.invitations_opened = self._invitations_stored = 0
        self.processes = 1  # of the whole site
        self._open: Counter[str | int | None] = Counter()

    def admit(self, address: str, player_id: int | None) -> bool:
        """Count a new socket. Return False instead if its address or its player has too many open."""
        crowded = self._open[address] >= SOCKETS_FOR_AN_ADDRESS or self._open[player_id] >= SOCKETS_FOR_A_PLAYER
        if crowded and settings.RATE_LIMITS:
            return False
        self._count(address, player_id, 1)
        return True

    def release(self, address: str, player_id: int | None) -> None:
        self._count(address, player_id, -1)

    def figures(self) -> dict[str, float]:
        counts = {"sockets": self.sockets, "moves": self.moves, "commits": self.commits, "cut_off": self.cut_off}
        queued = {f"queued_{name}": queue.waiting for name, queue in QUEUES.items()}
        return {**counts, **queued, "cpu_seconds": time.process_time()}

    def store_the_counts(self) -> None:
        """Add what is new to the day's counts. Pages only count, so that none has to wait for the disk."""
        if new := self.invitations_opened - self._invitations_stored:
            today, _ = DailyCounts.objects.get_or_create(day=clock.now() // clock.DAY_MS)
            DailyCounts.objects.filter(day=today.day).update(invitations_opened=F("invitations_opened") + new)
            self._invitations_stored += new

    def _count(self, address: str, player_id: int | None, change: int) -> None:
        self.sockets += change
        for who in (address, player_id) if player_id else (address,):
            self._open[who] += change
            if not self._open[who]:
                del self._open[who]


usage = Usage()
