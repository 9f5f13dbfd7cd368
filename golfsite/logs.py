"""What the log leaves out."""

import logging
import re
import time

QUIET_SECONDS = 60


class Discreet(logging.Formatter):
    """A private match's code, a reset link and a password in a URL would each let a reader in."""

    def format(self, record: logging.LogRecord) -> str:
        text = re.sub(r"(/(?:m|c|t|clubs|move)/)[^/\s]+", r"\1…", super().format(record))
        text = re.sub(r"(/accounts/reset/)\S+", r"\1…", text)
        return re.sub(r"(://)[^/\s]*@", r"\1…@", text)


class Brief(logging.Filter):
    """For what is said again at every try while something is down: one line with its cause, once a minute."""

    def __init__(self) -> None:
        super().__init__()
        self._quiet_until: dict[object, float] = {}

    def filter(self, record: logging.LogRecord) -> bool:
        now = time.monotonic()
        if now < self._quiet_until.get(record.msg, now):
            return False
        self._quiet_until[record.msg] = now + QUIET_SECONDS
        cause = f": {record.exc_info[1]}" if record.exc_info else ""
        record.msg, record.args, record.exc_info = " ".join(f"{record.getMessage()}{cause}".split()), None, None
        return True
