"""The `deal` and `solve` commands both read deal numbers, and ranges of them, from the command line."""

import os
import re
import sys
from argparse import ArgumentParser, ArgumentTypeError
from collections.abc import Iterator
from typing import Any

from django.core.management import BaseCommand
from tqdm import tqdm

from games.core.rules.deal import BadDealNumber, parse_number


def deal_range(text: str) -> range:
    """Read one deal number, or a range such as "1-1000" that includes both its ends."""
    ends = re.split(r"[-\u2013]|\.\.", text.strip().rstrip(","), maxsplit=1)
    try:
        first, last = parse_number(ends[0]), parse_number(ends[-1])
    except BadDealNumber as error:
        raise ArgumentTypeError(f"{text!r} is not a deal or a range of deals. {error}") from error
    if last < first:
        raise ArgumentTypeError(f"{text!r} runs backwards; write {last}-{first}.")
    return range(first, last + 1)


class DealsCommand(BaseCommand):
    """This base command prints something about each deal that is named. It needs no database and writes no file."""

    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("deals", nargs="+", type=deal_range, help="numbers and ranges, such as 617 1-1000")
        parser.add_argument("--json", action="store_true", help="one JSON line for each deal")

    def describe(self, number: int, options: dict[str, Any]) -> str:
        raise NotImplementedError

    def handle(self, *args: Any, **options: Any) -> None:
        try:
            for number in _with_progress(options["deals"]):
                self.stdout.write(self.describe(number, options))
            self.stdout.flush()
        except BrokenPipeError:
            # The reader has gone, as after `| head`. Python would report that again when it flushes at exit.
            os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())


def _with_progress(ranges: list[range]) -> Iterator[int]:
    numbers = (number for numbers in ranges for number in numbers)
    total = sum(numbers.stop - numbers.start for numbers in ranges)
    # Results that scroll past on a terminal show the progress by themselves, so they get no bar.
    return iter(tqdm(numbers, total=total, unit="deal", delay=2, leave=False, disable=sys.stdout.isatty()))
