"""Run work in the background of the event loop."""

import asyncio
import contextvars
import logging
from collections.abc import Awaitable, Callable, Coroutine
from typing import Any

from games.live.database import Unavailable

logger = logging.getLogger(__name__)

_running: set[asyncio.Task[bool]] = set()  # The loop itself keeps only weak references.


def spawn(work: Coroutine[Any, Any, object]) -> None:
    # The task gets an empty context, so that it does not keep alive the socket that happened to start it.
    task = asyncio.get_running_loop().create_task(attempt(work), context=contextvars.Context())
    _running.add(task)
    task.add_done_callback(_running.discard)


def cancel_all() -> None:
    for task in _running:
        task.cancel()


async def repeat(step: Callable[[], Awaitable[object]], pause: float = 0) -> None:
    """Run a step again and again for ever, whatever goes wrong in it."""
    while True:
        went_well = await attempt(step())
        if pause or not went_well:
            await asyncio.sleep(pause or 0.5)


async def attempt(work: Awaitable[object]) -> bool:
    """Await some work, and tell whether it succeeded. A failure is logged and not raised."""
    try:
        await work
        return True
    except Unavailable:
        pass  # It is logged already, and the periodic reading finds whatever was left undone.
    except Exception:
        logger.exception("Background work failed")
    return False
