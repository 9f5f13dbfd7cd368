"""Python imports this as a test's server starts. It lets the test move that server's clocks forward."""

import asyncio
import mmap
import os
import time
from pathlib import Path

from games import clock, jobs

with Path(os.environ["SKIPPED_MS_FILE"]).open("rb") as file:
    skipped_ms = memoryview(mmap.mmap(file.fileno(), 8, access=mmap.ACCESS_READ)).cast("q")

true_now = clock.now
clock.now = lambda: true_now() + skipped_ms[0]
asyncio.BaseEventLoop.time = lambda loop: time.monotonic() + skipped_ms[0] / 1000

# Beside busy browsers the system would hardly run these, and a test would wait minutes for a review or a judged hand.
jobs.BACKGROUND.niceness = jobs.BOTS.niceness
jobs.JUDGING.niceness = 0
