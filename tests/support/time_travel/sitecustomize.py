"""Python imports this as a test's server starts. It lets the test move its clocks on, and spares it needless work."""

import asyncio
import hashlib
import mmap
import os
import time
from pathlib import Path

from games.core import clock
from games.infrastructure import jobs

with Path(os.environ["SKIPPED_MS_FILE"]).open("rb") as file:
    skipped_ms = memoryview(mmap.mmap(file.fileno(), 8, access=mmap.ACCESS_READ)).cast("q")

true_now = clock.now
clock.now = lambda: true_now() + skipped_ms[0]
asyncio.BaseEventLoop.time = lambda loop: time.monotonic() + skipped_ms[0] / 1000

# Beside busy browsers the system would hardly run these, and a test would wait minutes for a review or a judged hand.
jobs.BACKGROUND.niceness = jobs.BOTS.niceness
jobs.JUDGING.niceness = 0

# The site fills its stock of deals whenever that queue is empty, which takes ten seconds of CPU that tests do not need.
if "FILLS_ITS_STOCK" not in os.environ:
    jobs.BACKGROUND.waiting = 1

# It also judges every hand, in a process of its own. That begins when a test makes the file that it is waiting for.
judge_some = jobs.JUDGING.run_async


async def judge_once_it_is_wanted(*job):
    while not Path(os.environ["SKIPPED_MS_FILE"]).with_name("judges-hands").exists():  # noqa: ASYNC110
        await asyncio.sleep(0.5)
    return await judge_some(*job)


jobs.JUDGING.run_async = judge_once_it_is_wanted

true_hash = hashlib.pbkdf2_hmac


def cheap_hash(name, password, salt, iterations, size=None):
    """Do one round of the hash."""
    return true_hash(name, password, salt, 1, size)


if os.environ.get("HAS_CHEAP_PASSWORDS") == "yes":
    hashlib.pbkdf2_hmac = cheap_hash
