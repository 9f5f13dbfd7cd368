import random
import subprocess
import sys
from argparse import SUPPRESS, ArgumentParser
from typing import Any

from tqdm import tqdm

from games.matches.demo import play_a_past_race
from games.models import Match
from golfsite.management.commands import serve

DAYS = 40


class Command(serve.Command):
    help = "Serve a separate site, filled with races that the bots play, and with one always under way."

    def add_arguments(self, parser: ArgumentParser) -> None:
        super().add_arguments(parser)
        parser.add_argument("--races", type=int, default=40, help="how many past races the site should have")
        parser.add_argument("--only-fill", action="store_true", help=SUPPRESS)

    def handle(self, *, races: int, only_fill: bool, **options: Any) -> None:  # type: ignore[override]
        self._races = races
        if only_fill:
            _fill(races)
        else:
            super().handle(**options)

    def prepare(self) -> None:
        """Fill the site in another process, since this one becomes the server and could not clear up after the jobs."""
        super().prepare()
        subprocess.run([sys.executable, "-m", "golfsite", "demo", "--only-fill", f"--races={self._races}"], check=True)


def _fill(races: int) -> None:
    """Have the bots play until the site has that many past races."""
    missing, chance = races - Match.objects.filter(finished_at__isnull=False).count(), random.Random()
    for race in tqdm(range(missing, 0, -1), "The bots are playing", unit="race", leave=False):
        play_a_past_race(DAYS * race / missing, chance)
