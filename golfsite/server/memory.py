"""Give memory back to the system after a crowd has gone."""

import ctypes
import platform
import time

EVERY_SECONDS = 30


def trim_for_ever() -> None:
    """Have glibc release the free pages inside its heaps. By itself it releases only those at a heap's end."""
    while platform.libc_ver()[0] == "glibc":
        time.sleep(EVERY_SECONDS)
        ctypes.CDLL(None).malloc_trim(0)
