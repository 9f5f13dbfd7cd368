"""Keep secrets and repetition out of the log."""

import logging
import re
import time

QUIET_SECONDS = 60


class RedactingFormatter(logging.Formatter):
    """Blank out private codes, reset links and passwords in URLs, each of which would let a reader of the log in."""

    def format(self, record: logging.LogRecord) -> str:
        text = re.sub(r"(/(?:m|i|c|t|clubs|move|key)/)[^/\s]+", r"\1…", super().format(record))
        text = re.sub(r"(/accounts/reset/)\S+", r"\1…", text)
        return re.sub(r"(://)[^/\s]*@", r"\1…@", text)


class OnceAMinuteFilter(logging.Filter):
    """Turn a complaint that comes at every try while a service is down into one line a minute, with its cause."""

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
