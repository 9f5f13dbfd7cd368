"""Logs hold no secret: a private match's code, a reset link and a password in a URL would each let a reader in."""

import logging
import re


class Discreet(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        text = re.sub(r"(/[mc]/)[^/\s]+", r"\1…", super().format(record))
        text = re.sub(r"(/accounts/reset/)\S+", r"\1…", text)
        return re.sub(r"(://)[^/\s]*@", r"\1…@", text)
